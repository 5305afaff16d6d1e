import pytest
from pydantic import ValidationError

from tests.support.evening import TAMSIN, Evening
from tracker.errors import explain


def fault(value, **changes):
    with pytest.raises(ValidationError) as caught:
        value.but(**changes)
    return explain(caught.value)


def test_a_name_is_tidied_onto_one_line():
    assert TAMSIN.but(name="  Tam\n\tReed ").name == "Tam Reed"


@pytest.mark.parametrize(
    ("changes", "explanation"),
    [
        ({"name": " "}, "name: a name cannot be empty"),
        ({"name": "x" * 201}, "name: a name has at most 200 characters, and this has 201"),
        ({"name": "\udcff"}, "name: a name cannot hold bytes that are not UTF-8"),
        ({"notes": "x" * 100_001}, "at most 100,000 characters, and this has 100,001"),
        ({"hope": 7}, "hope: 7 is above the most allowed, 6"),
        ({"hope": -1}, "hope: -1 is below the least allowed, 0"),
        ({"keywords": [{"name": "Sly"}]}, "keywords[0].modifier: it is missing"),
        ({"keywords": TAMSIN.keywords * 2}, "the keyword 'boar spear' is used twice"),
    ],
)
def test_a_changed_copy_is_validated_and_the_fault_explained(changes, explanation):
    assert fault(TAMSIN, **changes).endswith(explanation)


def test_a_campaign_whose_ids_disagree_is_rejected():
    campaign = Evening().now
    assert "used twice" in fault(campaign, party=campaign.party * 2)
    assert "not below next_id" in fault(campaign, next_id=2)
    assert "no entry" in fault(campaign, library=(), survivors=campaign.library[:1])
