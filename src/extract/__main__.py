"""`python -m extract` is the `cardledger` command."""

from extract.cli.main import main

if __name__ == "__main__":
    main()
