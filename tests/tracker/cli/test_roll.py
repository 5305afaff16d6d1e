def test_a_roll_that_fails_once_thrown_is_refused(run):
    result = run("roll", "d6/0")
    assert (result.status, result.out) == (1, "")
    assert "divides by zero" in result.err
