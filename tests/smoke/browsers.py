"""Launch Firefox and WebKitGTK with Selenium, since Playwright cannot drive system builds."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tools.paths import CACHE
from tools.shell import run

GECKODRIVER = CACHE / "geckodriver"


def debian_program(package, *names):
    """Return the path of a program. If it is missing, install it as root, or else exit with
    advice.
    """
    if not any(map(shutil.which, names)):
        if not (shutil.which("apt-get") and os.geteuid() == 0):
            raise SystemExit(f"`{names[0]}` is not on the PATH. Debian has it in {package}.")
        run("apt-get", "update", "-qq")
        run("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-yqq", package)
    return next(filter(None, map(shutil.which, names)))


def geckodriver():
    own = GECKODRIVER / "bin" / "geckodriver"
    if found := shutil.which("geckodriver") or shutil.which(own):
        return found
    if not shutil.which("micromamba"):
        raise SystemExit("`geckodriver` is not on the PATH. Mozilla and conda-forge publish it.")
    run("micromamba", "create", "-yq", "-p", GECKODRIVER, "-c", "conda-forge", "geckodriver")
    return str(own)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = debian_program("firefox-esr", "firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(geckodriver()))


@contextmanager
def webkit():
    driver = debian_program("webkit2gtk-driver", "WebKitWebDriver")
    # WebKitGTK has no headless mode, so run it under Xvfb, which prints its display's number.
    command = [debian_program("xvfb", "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = WebKitService(driver, env=environment)
            with webdriver.WebKitGTK(options=WebKitOptions(), service=service) as browser:
                yield browser
        finally:
            screen.terminate()


BROWSERS = {"firefox": firefox, "webkit": webkit}
