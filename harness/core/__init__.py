"""Data and pure logic: outcomes, signatures, expectations, verdicts, versions, and facts about torch."""
