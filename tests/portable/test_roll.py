import pytest

from school.roll import MAX_LENGTH, Roll, RollError, told_apart

THREE = ["Sita Rai", "Ram", "गीता थापा"]


@pytest.mark.parametrize(
    "text",
    [
        "Sita Rai\nRam\nगीता थापा",
        "\ufeff\r\n  Sita\u00a0Rai \r\n\r\n\r\nRam\u200b\r\nगीता  थापा\r\n",
        "Sita Rai, Ram, गीता थापा",
        "Sita Rai, Ram and गीता थापा",
        "Sita Rai, Ram र गीता थापा।",
        "Sita Rai,\nRam,\nगीता थापा",
        "Sita Rai, Ram,\nगीता थापा",
        "Sita Rai; Ram; गीता थापा",
        "Sita Rai\tRam\tगीता थापा",
        "1. Sita Rai\n2) Ram\n(3) गीता थापा",
        "१. Sita Rai\n२.Ram\n३ - गीता थापा",
        "1. Sita Rai 2. Ram 3. गीता थापा",
        "1. Sita Rai, 2. Ram, 3. गीता थापा",
        "- Sita Rai\n• Ram\n* गीता थापा",
        "Class 5 B\n1 Sita Rai\n2 Ram\n3 गीता थापा",
        "Name\nSita Rai\nRam\nगीता थापा",
        "1\tSita Rai\n2\tRam\n\t\n3\tगीता थापा",
        "1\tSita Rai\tF\t9\n2\tRam\tM\t10\n3\tगीता थापा\tF\t9",
        '1,"Sita Rai",Five\n2,Ram,Five\n3,"गीता थापा",Five',
        "क्र.सं.\tविद्यार्थीको नाम\tबुबाको नाम\n१\tSita Rai\tHari\n२\tRam\tShyam\n३\tगीता थापा\tMan",
        "Roll,First name,Last name,Father’s name\n1,Sita,Rai,Hari\n2,Ram,,Shyam\n3,गीता,थापा,Man",
        "Roll,Name\n,Sita\tRai\n2,Ram\n3,गीता थापा",
        "Roll\tName\n1\tSita Rai\nRam\nगीता थापा",
        "Girls:\nSita Rai\nBoys:\nRam\nगीता थापा\nTotal: 3",
        "| No | Name |\n|---|---|\n| 1 | Sita Rai |\n| 2 | Ram |\n| 3 | गीता थापा |",
    ],
)
def test_a_list_is_read_as_a_teacher_has_it(text):
    assert Roll(text).names == THREE


def test_a_heading_is_told_of_and_a_comma_in_a_numbered_row_stays():
    roll = Roll("Class 5\n1. Rai, Sita\n2. Thapa, Ram B.")
    assert (roll.passed_over, roll.names) == (["Class 5"], ["Rai, Sita", "Thapa, Ram B."])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Rai, Sita\nThapa, Ram", "not clear which"),
        ("1\tSita\tHari\n2\tRam\tShyam", "not clear which"),
        ("Sita Ram Gita Hari Maya Shyam Bina Mina", "not a name of up to 32"),
        ("Sita\x00\nRam", "not text"),
        ("Sita\n" * (MAX_LENGTH // 5 + 1), "too long"),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(RollError, match=cause):
        Roll(text)


def test_two_of_one_name_are_told_apart():
    assert told_apart(["Ram", "Sita", "ram"], []) == ["Ram (1)", "Sita", "ram (2)"]
    assert told_apart(["Ram", "Gita"], ["Ram", "Ram (2)"]) == ["Ram (3)", "Gita"]
    assert told_apart(["Ram", "Ram"], ["Ram"]) == ["Ram (2)", "Ram (3)"]
