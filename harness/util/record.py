"""The base of every record that is read from a file or written to one."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def as_json(self) -> dict[str, Any]:
        """Without the fields that have their default."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def replace(self, **changes: Any) -> Self:
        """A copy with other values in some fields. They are not validated."""
        return self.model_copy(update=changes)
