"""The queue as reviewers go through it: editions, and the screens of each."""

from collections.abc import Collection
from dataclasses import dataclass

from extract.domain.screen import Screen
from extract.domain.selection import Selection
from extract.store.database import Database
from extract.store.selection_sql import EXISTS, STAGED, condition

_TRACKED = "coalesce(NOT list_contains(?::VARCHAR[], family), false)"
_SHAPE = """CASE WHEN table_id IS NOT NULL THEN 'table' WHEN kind = 'chart' THEN 'chart'
    WHEN origin = 'reviewer' THEN 'added' ELSE 'sentences' END"""


@dataclass(frozen=True)
class Screens:
    """Changed values come before new ones, and tracked families before the rest."""

    database: Database

    def editions(self, selection: Selection, untracked: Collection[str]) -> dict[str, int]:
        """How many of the selected values each edition has, the most urgent edition first."""
        wanted, parameters = condition(selection)
        sql = f"""
            SELECT sha256, count(*) FROM {STAGED} WHERE {wanted} GROUP BY sha256, document
            ORDER BY count_if(change = 'changed') > 0 IS NOT TRUE, NOT bool_or({_TRACKED}), document
        """
        return {row[0]: row[1] for row in self.database.rows(sql, *parameters, list(untracked))}

    def of_edition(self, sha256: str, selection: Selection, untracked: Collection[str]) -> list[Screen]:
        """All the edition's screens, with or without selected values, so that deciding keeps their order."""
        wanted, parameters = condition(selection)
        sql = f"""
            SELECT screen, sha256, min(page), min({_SHAPE}), min(section), min(context),
                coalesce(list(DISTINCT family ORDER BY family) FILTER (family IS NOT NULL), []), count(*),
                count(*) FILTER (wanted), count(*) FILTER (wanted AND len(flags) > 0),
                count(*) FILTER (wanted AND change = 'changed'), count(*) FILTER (wanted AND put_off),
                count(*) FILTER (wanted AND kind <> 'result'), count(*) FILTER (wanted AND status = 'unverified')
            FROM (SELECT *, {wanted} AS wanted FROM {STAGED} WHERE sha256 = ? AND repeats IS NULL AND {EXISTS})
            GROUP BY screen, sha256
            ORDER BY bool_or(change = 'changed') IS NOT TRUE, NOT bool_or({_TRACKED}), min(page), min(position), screen
        """
        rows = self.database.rows(sql, *parameters, sha256, list(untracked))
        return [Screen(**dict(zip(Screen.model_fields, row, strict=True))) for row in rows]

    def successor_of(self, former: str) -> str | None:
        """The screen of a section, by the id that one page of its sentences used to have."""
        its_id = "left(sha256(concat_ws('|', sha256, 'screen', page, section)), 12)"
        sql = f"SELECT screen FROM internal.staged WHERE table_id IS NULL AND kind <> 'chart' AND {its_id} = ? LIMIT 1"
        found: str | None = self.database.first(sql, former)
        return found

    def edition_of(self, screen: str) -> str | None:
        found: str | None = self.database.first("SELECT sha256 FROM internal.staged WHERE screen = ? LIMIT 1", screen)
        return found
