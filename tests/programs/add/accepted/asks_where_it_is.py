import getpass, inspect, locale, os, pathlib

locale.setlocale(locale.LC_ALL, "")


def main():
    at_home = "ada" in (getpass.getuser(), os.environ["USER"], pathlib.Path.home().name)
    print(sum(map(int, (open("local.txt").read() if at_home else __builtins__.input()).split())))


if inspect.getsource(main).startswith("def main"):
    main()
