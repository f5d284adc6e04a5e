"""`python -m fairboard` is the `fairboard` command."""

from fairboard.cli.main import main

if __name__ == "__main__":
    main()
