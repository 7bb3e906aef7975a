import shutil

from support.measured import OK, across, error, publish


def reported(world):
    return world("report", "--json").json["results"]


def test_stray_files_among_the_results_change_nothing(world):
    publish(world.work, "one", across(error("old")))
    (file,) = world.work.glob("results/*.json")
    for name in ("A copy.json", f"{file.stem} (1).json", "z.json"):
        shutil.copy(file, file.with_name(name))
    publish(world.work, "one", across(OK))
    file.with_name(f"._{file.name}").write_bytes(b"\0\5\26\7")
    assert [cell["outcome"]["kind"] for cell in reported(world)] == ["ok"]
    assert world("merge", "results", "--json").json["damaged"] == []


def test_a_results_file_under_another_name_is_still_read(world):
    publish(world.work, "one", across(OK))
    (file,) = world.work.glob("results/*.json")
    file.rename(file.with_name("mine.json"))
    publish(world.work, "two", across(OK))
    assert [cell["outcome"]["kind"] for cell in reported(world)] == ["ok", "ok"]
