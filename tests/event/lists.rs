//! Lists as people paste them.

use model::event::list::{LIST_LIMIT, List, ListTooLong};
use proptest::prelude::*;

use crate::support::seeded;

fn read(text: &str) -> List {
    List::read(text).unwrap()
}

#[track_caller]
fn assert_all_read_as(names: &[&str], texts: &[&str]) {
    let misread = texts.iter().map(|text| (text, read(text).names())).filter(|(_, read)| read != names);
    assert_eq!(Vec::from_iter(misread), []);
}

const CLASS: [&str; 3] = ["Ana Ruiz", "Bo Lee", "Zoë O’Neil"];

#[test]
fn several_rows_are_one_person_a_row_without_numbers_or_bullets() {
    let marked = |marker: fn(usize) -> String| {
        CLASS.iter().zip(9..).map(|(name, number)| marker(number) + name + "\n").collect::<String>()
    };
    let markers: [fn(usize) -> String; 14] = [
        |n| format!("{n}. "),
        |n| format!("{n}."),
        |n| format!("{n}) "),
        |n| format!("({n}) "),
        |n| format!("{n} - "),
        |n| format!("{n} "),
        |n| format!("#{n} "),
        |n| format!("{n}.\t"),
        |n| format!("{n},"),
        |_| "• ".into(),
        |_| "•\t".into(),
        |_| "- ".into(),
        |_| "-".into(),
        |_| "b) ".into(),
    ];
    assert_all_read_as(&CLASS, &markers.map(marked).each_ref().map(String::as_str));
    assert_all_read_as(
        &CLASS,
        &[
            "\u{feff}Ana Ruiz\r\n\r\n  Bo\u{a0} Lee \rZoë O’Neil\u{2028}",
            "Ana Ruiz,\nBo Lee,\nZoë O’Neil",
            "```\nAna Ruiz\nBo Lee\nZoë O’Neil\n```",
            "\"Ana Ruiz\"\n\"Bo Lee\"\n\"Zoë O’Neil\"",
            "\"Ana Ruiz\nBo Lee\nZoë O’Neil",
            "1. Ana Ruiz\n2. Bo Lee\n3. Zoë O’Neil\n4.\n5.",
        ],
    );
    assert_all_read_as(&["ليلى", "عمر", "نور"], &["الاسم\n١. ليلى\n٢- عمر\n٣) نور", "ليلى، عمر، نور"]);
}

#[test]
fn a_single_row_is_split_at_its_strongest_separator() {
    assert_all_read_as(
        &CLASS,
        &[
            "Ana Ruiz, Bo Lee, Zoë O’Neil\n",
            "Ana Ruiz\tBo Lee\tZoë O’Neil",
            "Ana Ruiz, Bo Lee and Zoë O’Neil",
            "Players: Ana Ruiz, Bo Lee, and Zoë O’Neil",
            "1. Ana Ruiz, 2. Bo Lee, 3. Zoë O’Neil",
            "Ana Ruiz <a@example.org>; Bo Lee <b@example.org>; Zoë O’Neil <z@example.org>",
        ],
    );
    assert_all_read_as(&["Ruiz, Ana", "Lee, Bo"], &["Ruiz, Ana; Lee, Bo", "\"Ruiz, Ana\", \"Lee, Bo\""]);
}

#[test]
fn titles_headers_and_other_columns_are_left_out_and_two_name_columns_are_one_name() {
    assert_all_read_as(
        &CLASS,
        &[
            "Name\nAna Ruiz\nBo Lee\nZoë O’Neil",
            "Class 7B\n\nAna Ruiz\nBo Lee\nZoë O’Neil\nTotal: 3",
            "Oak\n1. Ana Ruiz\n2. Bo Lee\n3. Zoë O’Neil",
            "Ana\tRuiz\nBo\tLee\nZoë\tO’Neil",
            "Ana,Ruiz,7B\nBo,Lee,7B\nZoë,O’Neil,7C",
            "Ana Ruiz\tOak\nBo Lee\tOak\nZoë O’Neil\tOak",
            "Ana Ruiz\tF\t2016-03-01\nBo Lee\tM\t2016-05-11\nZoë O’Neil\tF\t2015-12-30",
            "Ana Ruiz, a@example.org\nBo Lee, b@example.org\nZoë O’Neil, z@example.org",
            "Ana Ruiz,\"12 High St,\nLeeds\"\nBo Lee,3 Oak Lane\nZoë O’Neil,Calle Mayor 5",
            "Registro\nN.º;Apellidos;Nombre;Grupo\n1;Ruiz;Ana;A\n2;Lee;Bo;B\n3;O’Neil;Zoë;A",
            "Last Name,First Name,Parent name\nRuiz,Ana,Eva\nLee,Bo,Li\nO’Neil,Zoë,Pat",
            "| Name | House |\n|---|---|\n| Ana Ruiz | Oak |\n| Bo Lee | Elm |\n| Zoë O’Neil | Ash |",
            "7B\nMrs Patel’s class\nGirls\nAna Ruiz\nBo Lee\nZoë O’Neil\n3 students\nPage 1 of 1",
            "Teacher:\tMrs Patel\nLearner\tGroup\nAna Ruiz\tOak\nBo Lee\tElm\nZoë O’Neil\tAsh",
            "Surname\tPreferred name\nRuiz\tAna\nLee\tBo\nO’Neil\tZoë",
            "1\nAna Ruiz\n2\nBo Lee\n3\nZoë O’Neil",
            "Ana Ruiz - 7B\nBo Lee - 7B\nZoë O’Neil - 7C",
            "Ana Ruiz      F    7B\nBo Lee        M    7B\nZoë O’Neil    F    7C",
            "Nr\tOppilas\n1\tAna Ruiz\n2\tBo Lee\n3\tZoë O’Neil",
        ],
    );
    let list = read("Name\tClass\nAna\t7B\nBo\t7C");
    assert_eq!(Vec::from_iter(list.rows().iter().map(|row| row.is_person)), [false, true, true]);
    assert_eq!(list.columns(), [(0, true), (1, false)]);
}

#[test]
fn a_family_name_and_a_given_name_stay_one_person() {
    assert_all_read_as(
        &["Ruiz, Ana", "Ruiz, Bo", "Ruiz, Cy"],
        &[
            "Ruiz, Ana\nRuiz, Bo\nRuiz, Cy",
            "1. Ruiz, Ana\n2. Ruiz, Bo\n3. Ruiz, Cy",
            "Name\nRuiz, Ana\nRuiz, Bo\nRuiz, Cy",
            "Ruiz, Ana, 7B\nRuiz, Bo, 7B\nRuiz, Cy, 7B",
            "Ruiz, Ana\t7B\nRuiz, Bo\t7B\nRuiz, Cy\t7B",
            "Student,Class\n\"Ruiz, Ana\",7B\n\"Ruiz, Bo\",7B\n\"Ruiz, Cy\",7B",
        ],
    );
}

#[test]
fn no_part_of_a_name_is_taken_for_a_header_or_a_house_nor_a_house_for_one() {
    assert_all_read_as(&["Ana Ruiz", "Tom Child", "Bo Li"], &["Ana\tRuiz\nTom\tChild\nBo\tLi"]);
    assert_all_read_as(&["Ana María Ruiz", "Bo Jun Li"], &["Ana\tMaría\tRuiz\nBo\tJun\tLi"]);
    let (houses, families) =
        ("A B\tOak\nC D\tOak\nE F\tElm\nG H\tElm", "An\tLe\nBo\tLe\nCy\tLe\nDi\tLe\nAn\tVo\nEd\tVo");
    assert_all_read_as(&["A B", "C D", "E F", "G H"], &[houses]);
    assert_all_read_as(&["An Le", "Bo Le", "Cy Le", "Di Le", "An Vo", "Ed Vo"], &[families]);
}

#[test]
fn a_list_that_can_be_read_two_ways_offers_the_other() {
    let list = read("Ana, Bo\nCy\nDi");
    assert_eq!(list.names(), ["Ana, Bo", "Cy", "Di"]);
    assert_eq!(list.other_reading().unwrap().names(), ["Ana", "Bo", "Cy", "Di"]);
    assert_eq!(read("Ana Bo Cy").other_reading().unwrap().names(), ["Ana", "Bo", "Cy"]);
    assert_eq!(read("Ana\nBo\nCy").other_reading(), None);
    assert_eq!(read("First name,Surname\nAna,Ruiz\nBo,Lee").other_reading(), None);
}

#[test]
fn shape_tells_people_from_headers_figures_and_signs_in_any_language() {
    assert_all_read_as(
        &CLASS,
        &[
            "Ana Ruiz\nBo Lee\nZoë O’Neil,",
            "Student #\tName\n100\tAna Ruiz\n101\tBo Lee\n102\tZoë O’Neil",
            "First Name [Required],Last Name [Required]\nAna,Ruiz\nBo,Lee\nZoë,O’Neil",
            "Oppilaan etunimi,Oppilaan sukunimi\nAna,Ruiz\nBo,Lee\nZoë,O’Neil",
            "Oppilas\tRyhmä\nAna Ruiz\tTammi\nBo Lee\tTammi\nZoë O’Neil\tTammi",
            "Last Name,First Name,Quiz\nDate,,Jan 5\nPoints,,100\nRuiz,Ana,80\nLee,Bo,75\nO’Neil,Zoë,90",
            "Name,Quiz\nAna Ruiz,ill\nBo Lee,75\nZoë O’Neil,90",
            "Student Name\tPreferred Name\nAna Ruiz\tAna\nBo Lee\tBo\nZoë O’Neil\tZo",
            "No\tName\tNo\tName\n1\tAna Ruiz\t3\tZoë O’Neil\n2\tBo Lee",
            "1\u{fe0f}\u{20e3} Ana Ruiz\n2. Bo Lee ✅\n③ Zoë O’Neil ✔\u{fe0f}",
            "Klasse 5a\nAna Ruiz\nBo Lee\nZoë O’Neil",
            "1\tAna Ruiz\t80\n2\tBo Lee\t75\n3\tZoë O’Neil\t90\nKeskiarvo\t\t82",
        ],
    );
    assert_all_read_as(
        &["María García López", "Juan Gil Sanz"],
        &["Apellido 1\tApellido 2\tNombre\nGarcía\tLópez\tMaría\nGil\tSanz\tJuan"],
    );
    assert_all_read_as(
        &["王伟", "李娜", "张敏"],
        &["序号\t姓名\t性别\n1\t王伟\t男\n2\t李娜\t女\n3\t张敏\t女"],
    );
    assert_all_read_as(
        &["Ana", "Bo", "Cy", "Di", "Eli", "Flo"],
        &["Ana\nBo\nCy\nDi\nStudents\nEli\nFlo", "1\tAna\t4\tDi\n2\tBo\t5\tEli\n3\tCy\t6\tFlo"],
    );
}

#[test]
fn a_row_that_could_be_either_is_in_doubt_until_someone_says() {
    let doubts = |list: &List| {
        Vec::from_iter(
            list.rows().iter().filter(|row| row.is_doubtful).map(|row| (row.text(), row.is_person)),
        )
    };
    assert_eq!(doubts(&read("Klasse 5a\nAna\nBo\nCy")), [("Klasse 5a".into(), false)]);
    assert_eq!(doubts(&read("Ana\tRuiz\nBo\tLee\nCher\nDi\tPark")), [("Cher".into(), true)]);
    assert_eq!(doubts(&read("Name\nAna Ruiz\nBo\nCy")), []);
    let mut list = read("Oak\nName\nAna\nBo\nCy");
    assert_eq!(doubts(&list), [("Oak".into(), true)]);
    list.toggle_row(0);
    assert_eq!((doubts(&list), list.names().len(), list.title()), (vec![], 3, Some("Oak".into())));
}

#[test]
fn a_list_that_shape_cannot_settle_is_right_within_three_presses() {
    let mut list = read(
        "Etunimi\tHuoltaja\tSukunimi\tKoti\nAna\tEva\tRuiz\tPori\nBo\tLi\tLee\tOulu\nZoë\tPat\tO’Neil\tEspoo",
    );
    list.toggle_row(0);
    list.toggle_column(1);
    list.toggle_column(2);
    assert_eq!(list.names(), CLASS);
}

#[test]
fn the_title_is_a_line_above_the_people_or_a_column_that_they_all_share() {
    for text in ["Class 7B:\nAna\nBo\nCy", "Class 7B: Ana, Bo, Cy", "Ana,Class 7B\nBo,Class 7B\nCy,Class 7B"]
    {
        assert_eq!(read(text).title().as_deref(), Some("Class 7B"), "{text}");
    }
    assert_eq!(read("Year 7, chess club:\nAna\nBo\nCy").title().as_deref(), Some("Year 7, chess club"));
    for text in ["Name\nAna\nBo\nCy", "Girls\nAna\nBo\nCy\nTotal: 3", "Ana,yes\nBo,yes\nCy,yes"] {
        assert_eq!(read(text).title(), None, "{text}");
    }
}

#[test]
fn unusual_names_are_kept_as_they_are() {
    let names = ["Player 1", "=1+1", "@x", "-x", "50 Cent", "🐝", "A. Smith", "<img src=x>", "Ana", "Ana"];
    assert_all_read_as(&names, &[&names.join("\n"), &names.join(", ")]);
    assert_all_read_as(&["P1", "P2", "P3"], &["P1\nP2\nP3", "P1\t7B\nP2\t7B\nP3\t7B"]);
}

#[test]
fn a_text_past_the_limit_is_refused() {
    assert_eq!(List::read(&"a".repeat(LIST_LIMIT + 1)), Err(ListTooLong));
    assert_eq!(List::read(&"a\n".repeat(50_000)), Err(ListTooLong));
    assert_eq!(List::read(&format!("a{}", "\u{301}".repeat(49_000))), Err(ListTooLong));
    assert_eq!(read(&"Ana Ruiz,7B\r\n\r\n".repeat(256)).names().len(), 256);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn no_text_gives_an_empty_name_or_one_of_two_lines(text in "([\"\t\n,;|.) 1é•-]|Name|Ana| and ){0,30}") {
        let list = read(&text);
        for name in [Some(list.clone()), list.other_reading()].iter().flatten().flat_map(List::names) {
            prop_assert!(!name.is_empty() && name.trim() == name && !name.contains(['\n', '\t']), "{name:?}");
        }
    }
}
