from spyroom.cli import app

app(prog_name="spyroom")
