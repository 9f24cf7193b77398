"""The store's tables, and the way to them: an SQLite file unless a URL names another database."""

import os
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from platformdirs import user_data_path

from .limits import ClassError

VERSION = 1
STORE = "REGRESSION_LAB_STORE"

TABLES = sa.MetaData()


def _of_a_class(name: str, *columns: sa.Column[Any]) -> sa.Table:
    owner = sa.ForeignKey("lab_classes.code", ondelete="CASCADE")
    return sa.Table(name, TABLES, sa.Column("code", sa.Text, owner, primary_key=True), *columns)


schema = sa.Table("lab_schema", TABLES, sa.Column("version", sa.Integer, primary_key=True))
classes = sa.Table(
    "lab_classes",
    TABLES,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("host", sa.Text, nullable=False, index=True),  # Browsers' tokens are kept as hashes.
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("started", sa.Double, nullable=False),
    sa.Column("expires", sa.Double, nullable=False, index=True),
    sa.Column("version", sa.Integer, nullable=False),  # Counts presses, and undoing is one.
    sa.Column("screen", sa.JSON, nullable=False),
)
# The lecture file, and each quick question and round.
contents = _of_a_class(
    "lab_contents",
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("text", sa.Text, nullable=False),
)
history = _of_a_class(
    "lab_history",
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("screen", sa.JSON, nullable=False),
)
students = _of_a_class(
    "lab_students",
    sa.Column("token", sa.Text, primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),  # 0 for the first to join.
)
answers = _of_a_class(
    "lab_answers",
    sa.Column("step", sa.Text, primary_key=True),
    sa.Column("vote", sa.Text, primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),  # JSON as text, which SQLite leaves as it is.
    sa.Column("correct", sa.Boolean, nullable=False),
    sa.Column("mistake", sa.Text, nullable=False),
    sa.Column("sent", sa.BigInteger, nullable=False),  # The phone's count: a later one wins.
)
sa.Index("lab_answers_by_seat", answers.c.code, answers.c.seat)


def default_file() -> Path:
    return user_data_path("regression-lab", appauthor=False) / "classes.sqlite"


def chosen() -> str:
    """The URL or file that the environment names, or else the default file."""
    return os.environ.get(STORE) or str(default_file())


def connect(where: str) -> sa.Engine:
    """Opens a database URL, or an SQLite file by its path, and makes the tables if they are new."""
    try:
        engine = _engine(where)
        found = _version(engine)
    except (sa.exc.SQLAlchemyError, OSError, ValueError) as error:
        reason = getattr(error, "orig", error)
        raise ClassError(f"The class store cannot be opened: {reason}", 503) from error
    except ModuleNotFoundError as error:
        advice = "PostgreSQL needs a driver: pip install 'psycopg[binary]'"
        raise ClassError(f"The class store cannot be opened: {error}. {advice}", 503) from error
    if found != VERSION:
        engine.dispose()
        raise ClassError(
            f"The class store has version {found}, and this Regression Lab reads version "
            f"{VERSION}. Upgrade it, or name another store with --store.",
            503,
        )
    return engine


def _engine(where: str) -> sa.Engine:
    url = sa.make_url(where) if "://" in where else sa.URL.create("sqlite", database=where)
    if url.get_backend_name() in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
        return sa.create_engine(url, pool_pre_ping=True, connect_args={"connect_timeout": 5})
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise ValueError("give the path of a file, or postgresql://USER@HOST/DATABASE.")
    file = Path(str(url.database)).expanduser()
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    engine = sa.create_engine(url.set(database=str(file)), connect_args={"timeout": 10})

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        # FULL has a commit wait for the disk, so that it outlasts a flat battery too.
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _version(engine: sa.Engine) -> int:
    with engine.begin() as db:
        # Processes that start together must not both make the tables.
        lock = "BEGIN IMMEDIATE" if engine.name == "sqlite" else "SELECT pg_advisory_xact_lock(7)"
        db.exec_driver_sql(lock)
        known = sa.inspect(db).has_table(schema.name) and db.scalar(sa.select(schema))
        if not known:
            TABLES.create_all(db)
            db.execute(schema.insert().values(version=VERSION))
        return int(known or VERSION)
