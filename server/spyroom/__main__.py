def main() -> None:
    # Here, since each worker process runs this file again, and needs none of the server.
    from spyroom.cli import app

    app(prog_name="spyroom")


if __name__ == "__main__":
    main()
