import gzip
import zipfile

import numpy as np
import pandas as pd
import pytest

import rbmix
from rbmix import RbmixError
from rbmix.io import prepare

NAMES = ["café", "two words", "c", "d"]
BITS = np.random.default_rng(0).integers(0, 2, (12, 4))
FRACTIONS = np.random.default_rng(1).random((12, 4)).round(2)


def lines(values=BITS, separator=",", cell=str, names=NAMES):
    return [separator.join(names), *(separator.join(map(cell, row)) for row in values.tolist())]


def text(*args, **options):
    return "\n".join(lines(*args, **options)) + "\n"


@pytest.fixture
def read(tmp_path):
    def read(content, name="table.csv", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return rbmix.read_data(tmp_path / name, **options)

    return read


QUOTED = [f'"{name}"' for name in NAMES]
VARIATIONS = {
    "plain": text(),
    "semicolons": text(separator=";"),
    "tabs": text(separator="\t"),
    "spaces": text(separator=" ", names=QUOTED),
    "aligned": "\n".join("  " + line + " " for line in lines(separator="   ", names=QUOTED)),
    "comma and space": text(separator=", "),
    "byte-order mark": text().encode("utf-8-sig"),
    "UTF-16": text(separator="\t").encode("utf-16"),
    "UTF-16 without a mark": text().encode("utf-16-le"),
    "Windows-1252": text().encode("cp1252"),
    "CRLF": text().replace("\n", "\r\n"),
    "CR": text().replace("\n", "\r"),
    "blank lines": "\n" + text().replace("\n", "\n\n"),
    "empty rows": text().replace("\n", "\n,,,\n"),
    "title": "Survey of 2024, second wave\n\n" + text(),
    "title as wide as the table": "Survey, 2024, second wave, raw\n\n" + text(),
    "padded title": "Survey;;;\nExported:;1 May;;\n;;;\n" + text(separator=";"),
    "title over spaces": "A survey\n" + text(separator=" ", names=QUOTED),
    "quoted": text(cell=lambda bit: f'"{bit}"', names=QUOTED),
    "true and false": text(cell=lambda bit: ("false", "TRUE")[bit]),
    "yes and no": text(cell=lambda bit: ("No", "yes")[bit]),
    "points": text(cell=lambda bit: f"{bit}.0"),
    "decimal commas": text(separator=";", cell=lambda bit: f"{bit},0"),
    "trailing separators": text().replace("\n", ",\n"),
    "unused columns": text().replace("\n", ",,,,,,\n"),
    "pandas index": pd.DataFrame(BITS, columns=NAMES).to_csv(),
    "identifiers": pd.DataFrame(BITS, [f"s{i}" for i in range(12)], NAMES).to_csv(index_label="patient"),
    "numeric identifiers": pd.DataFrame(BITS, range(500, 512), NAMES).to_csv(index_label="user_id"),
    "R row names": pd.DataFrame(BITS, range(1, 13), NAMES).to_csv(sep="\t", index_label=False),
    "NumPy header": "# " + text(),
}


@pytest.mark.parametrize("variation", VARIATIONS)
def test_every_variation_of_a_table_gives_the_same_result(read, variation):
    data = read(VARIATIONS[variation])
    assert data.columns == tuple(NAMES)
    np.testing.assert_array_equal(data.values, BITS)


@pytest.mark.parametrize(("separator", "quote"), [(";", ""), ("\t", ""), (",", '"')])
@pytest.mark.parametrize("header", [0, 1])
def test_decimal_commas(read, separator, quote, header):
    rows = lines(FRACTIONS, separator, lambda x: quote + str(x).replace(".", ",") + quote)
    np.testing.assert_array_equal(read("\n".join(rows[1 - header :])).values, FRACTIONS)


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(lines()[1:]),
        "\n".join(lines(cell=lambda bit: ("no", "YES")[bit])[1:]),
        "A title\n" + "\n".join(lines(separator=" ")[1:]),
        pd.DataFrame(BITS).to_csv(),
        pd.DataFrame(BITS).to_csv(index=False),
        pd.DataFrame(BITS, [f"s{i}" for i in range(12)]).to_csv(header=False),
    ],
)
def test_a_table_without_names_keeps_its_first_row(read, content):
    data = read(content)
    assert data.columns is None
    np.testing.assert_array_equal(data.values, BITS)


@pytest.mark.parametrize(
    ("content", "values"),
    [("1,0,1", [[1, 0, 1]]), ("0,1\n1,1\n", [[0, 1], [1, 1]]), ("x\n1\n0\n", [[1], [0]]), ("0.5\n1\n", [[0.5], [1]])],
)
def test_tiny_tables(read, content, values):
    assert read(content).values.tolist() == values


@pytest.mark.parametrize(("separator", "mark"), [(",", "."), (" ", "."), (", ", "."), (";", ","), ("\t", ",")])
def test_wide_tables(read, separator, mark):
    values = np.random.default_rng(5).normal(size=(9, 400)).round(2).clip(0)
    rows = (separator.join(f"{x:g}".replace(".", mark) for x in row) for row in values)
    np.testing.assert_array_equal(read("\n".join(rows)).values, values)


def test_one_column_with_decimal_commas_needs_a_separator(read):
    assert read("w\n1,5\n2,25\n", separator=";").values.tolist() == [[1.5], [2.25]]


def test_floats_are_read_to_the_last_bit(read):
    values = np.random.default_rng(2).normal(size=(30, 4)) * 1e3
    np.testing.assert_array_equal(read(text(values, cell=repr)).values, values)


def test_compressed_tables(read, tmp_path):
    with zipfile.ZipFile(tmp_path / "one.zip", "w") as archive:
        archive.writestr("folder/table.csv", text())
        archive.writestr("__MACOSX/folder/._table.csv", "")
    np.testing.assert_array_equal(rbmix.read_data(tmp_path / "one.zip").values, BITS)
    np.testing.assert_array_equal(read(gzip.compress(text().encode()), "table.csv.gz").values, BITS)
    with zipfile.ZipFile(tmp_path / "one.zip", "a") as archive:
        archive.writestr("other.csv", text(1 - BITS))
    with pytest.raises(RbmixError, match="after a colon"):
        rbmix.read_data(tmp_path / "one.zip")
    np.testing.assert_array_equal(rbmix.read_data(f"{tmp_path}/one.zip:other.csv").values, 1 - BITS)


def test_empty_cells_and_na_are_missing(read):
    data = read("a,b,c\n1,,0\nNA,1,?\n,0,yes\nnan,nan,nan\n")
    nan = np.nan
    np.testing.assert_array_equal(data.values, [[1, nan, 0], [nan, 1, nan], [nan, 0, 1], [nan] * 3])


def test_where_values_are_often_missing_a_row_of_separators_keeps_its_place(read):
    values = np.where(np.random.default_rng(4).random((40, 3)) < 0.5, np.nan, 1)
    values[[0, 7, -1]] = np.nan
    np.testing.assert_array_equal(read(pd.DataFrame(values, columns=list("abc")).to_csv(index=False)).values, values)


def test_na_can_be_kept_as_a_symbol(read):
    content = "region,size\nNA,S\nEU,L\nNA,L\n"
    assert read(content).symbols[0] == ("EU",)
    assert read(content, missing=[]).symbols[0] == ("EU", "NA")


@pytest.mark.parametrize("header", [True, False])
def test_text_becomes_symbols(read, header):
    rng = np.random.default_rng(3)
    frame = pd.DataFrame({"colour": rng.choice(["red", "dark, blue"], 30), "size": rng.choice(["S", "M", "L"], 30)})
    data = read(frame.to_csv(index=False, header=header))
    assert data.columns == (("colour", "size") if header else None)
    assert data.to_frame().to_numpy().tolist() == frame.to_numpy().tolist()


def test_identifiers_are_set_aside_with_a_note(read, caplog):
    data = read(VARIATIONS["identifiers"])
    assert data.identifiers["patient"].tolist() == [f"s{i}" for i in range(12)]
    assert "'patient'" in caplog.text


def test_a_short_table_with_a_label_has_identifiers(read):
    rows = (f"P{i:02},{('yes', 'No')[i % 2]},{('flu', 'cold', 'well')[i % 3]}" for i in range(9))
    data = read("\n".join(["patient,fever,diagnosis", *rows]))
    assert repr(data) == "Dataset(9 rows, 2 columns: 'fever', 'diagnosis'; text in 2; with identifiers)"


def test_rows_may_be_counted_from_any_number(read):
    assert read("patient,x\n" + "".join(f"{101 + i},{i / 7}\n" for i in range(20))).columns == ("x",)


def test_yes_and_no_have_no_case_among_other_answers(read):
    data = read("answer,b\nYes,1\nmaybe,0\nyes,1\nNO,0\nno,1\n")
    assert data.symbols[0] == ("maybe", "no", "yes")
    assert data.values[:, 0].tolist() == [2, 0, 2, 1, 1]


def test_total_may_be_a_symbol(read):
    assert len(read("cover,b\ntotal,1\npartial,0\npartial,1\ntotal,1\n")) == 4


@pytest.mark.parametrize(
    ("content", "doubt"),
    [
        ("x,y,label\n0.5,3.2,0\n1.5,0.1,2\n", "column 3 ('label') like the others"),
        ("a|b\n1|0\n0|1\n1|0\n", "--separator"),
        ("a,b,c\n1,,0\n0,,1\n", "no value in column 2 ('b')"),
        ("a,b\nRed,x\nred,y\nred,x\n", "'Red', 'red' in column 1"),
        ("a,b\nx,1\ny,2\nx,#DIV/0!\ny,2\n", "'#DIV/0!' among the numbers of column 2"),
    ],
)
def test_a_likely_mistake_gets_a_note_before_training(read, content, doubt):
    assert [doubt in note for note in prepare(read(content)).notes] == [True, False]


def test_a_slip_does_not_make_measurements_an_identifier(read):
    assert read("x,y\n0.25,1\nabout 3,2\n0.75,3\n1.5,4\n").columns == ("x", "y")


@pytest.mark.parametrize("drop", [["café", "c"], [1, 3], "café,3"])
def test_drop_by_name_or_number(read, drop):
    data = read(text(), drop=drop)
    assert data.columns == ("two words", "d")
    np.testing.assert_array_equal(data.values, BITS[:, [1, 3]])


@pytest.mark.parametrize(
    ("content", "flag", "options", "values"),
    [
        ("a\tb\n1,234\t1\n2,500\t0\n", "--decimal", {"decimal": ","}, [[1.234, 1], [2.5, 0]]),
        ("a\tb\n1,234\t1\n2,500\t0\n", "--decimal", {"decimal": "."}, [[1234, 1], [2500, 0]]),
        ("x,0,1\n1,0,1\n0,1,1\n", "--header", {"header": True}, [[1, 0, 1], [0, 1, 1]]),
        ("2024\n1,0,1\n0,1,1\n", "--skip-rows", {"skip_rows": 1}, [[1, 0, 1], [0, 1, 1]]),
    ],
)
def test_an_ambiguous_file_names_the_flag_that_settles_it(read, content, flag, options, values):
    with pytest.raises(RbmixError, match=flag):
        read(content)
    assert read(content, **options).values.tolist() == values


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", {}, "empty"),
        ("\n \n", {}, "no rows"),
        ("a,b,c\n", {}, "no rows"),
        (text() + "1,0\n", {}, "Line 14 .* 2 cells"),
        (text() + "1,0,1,1,1\n", {}, "Line 14 .* 5 cells"),
        ("a,b,c,d,e\n1,0,1\n0,1,1\n1,1,1\n", {}, "line 1 has 5"),
        ("id,a,b\nx,1,0\ny,1,1\nTotal,2,1\n", {}, "totals"),
        ("colour,n\nred,1\nblue,2\nred,1\nTotal,4\n", {}, "totals"),
        (bytes(range(256)), {}, "neither text"),
        (text(), {"drop": ["label"]}, "no column 'label'"),
        (text(), {"encoding": "ascii"}, "--encoding"),
        (text(), {"separator": "::"}, "one character"),
    ],
)
def test_bad_tables_are_refused(read, content, options, message):
    with pytest.raises(RbmixError, match=message):
        read(content, **options)


def test_a_second_header_over_words_is_not_read_as_symbols(tmp_path):
    words = np.array(["red", "green", "blue"])[np.random.default_rng(0).integers(3, size=(20, 3))]
    file = tmp_path / "survey.csv"
    file.write_text("q1,q2,q3\n" + text(words, names=["hat", "coat", "shoes"]))
    with pytest.raises(RbmixError, match=r"Line 2 .* second header\. Pass --skip-rows 1"):
        rbmix.read_data(file)
    assert rbmix.read_data(file, skip_rows=1).columns == ("hat", "coat", "shoes")
    assert len(rbmix.read_data(file, header=True).values) == 21
