"""The host's baseline: `python -m tests.bench.bare_host PORT FILE`."""

import asyncio
import sys
from collections import defaultdict
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from fastapi.responses import StreamingResponse

from game.host.database.connection import Sqlite
from game.host.serving import listen

app = FastAPI()
queues = defaultdict(set)


@app.get("/healthz")
async def health():
    return {}


@app.post("/insert", status_code=201)
def insert(body: dict):
    with database.writing() as connection:
        connection.exec_driver_sql("INSERT INTO results (id) VALUES (?)", (body["id"],))


@app.post("/{room}/results", status_code=201)
async def broadcast(room: str, body: dict):
    await asyncio.to_thread(insert, body)
    for queue in queues[room]:
        queue.put_nowait(b'event: result\ndata: {"name": "Racer"}\n\n')


@app.get("/{room}/events")
async def events(room: str):
    async def stream():
        queues[room].add(queue := asyncio.Queue())
        try:
            yield b"event: room\ndata: {}\n\n"
            while True:
                yield await queue.get()
        finally:
            queues[room].discard(queue)

    return StreamingResponse(stream(), media_type="text/event-stream")


if __name__ == "__main__":
    database = Sqlite(Path(sys.argv[2]))
    with database.writing() as connection:
        connection.exec_driver_sql("CREATE TABLE results (number INTEGER PRIMARY KEY, id TEXT)")
    server = uvicorn.Server(uvicorn.Config(app, log_level="error", backlog=2048))
    server.run([listen("127.0.0.1", int(sys.argv[1]))])
