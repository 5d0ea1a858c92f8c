from masume.cli.main import masume

masume(prog_name="masume")
