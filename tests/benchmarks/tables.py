from rich.console import Console
from rich.table import Table


def show(title, columns, rows):
    table = Table(*columns, title=title, title_justify="left", box=None)
    for row in rows:
        table.add_row(*(f"{each:,.2f}" if isinstance(each, float) else str(each) for each in row))
    Console(width=110).print(table, "")
