//! Workbooks in each format, through the library and the program.

mod common;

use common::Folder;
use common::workbook::{archive, container, ods, xls, xlsx};
use scoresheet::Scorer;

const NIGHT: &str = "Name,Game 1\nAnn,150";

fn totals(workbook: &[u8]) -> Vec<i64> {
    let report = Scorer::new().score_bytes("a.xlsx", workbook);
    let players = report.games().iter().flat_map(|game| game.players());
    players.map(|player| player.total()).collect()
}

/// Each fault as its code, and then its worksheet and cell or else its message.
fn faults(workbook: &[u8]) -> Vec<String> {
    let report = Scorer::new().score_bytes("a.xlsx", workbook);
    let mut faults = Vec::new();
    for fault in report.diagnostics() {
        faults.push(match fault.worksheet().zip(fault.cell()) {
            Some((worksheet, cell)) => format!("{} {worksheet}!{cell}", fault.code()),
            None => format!("{} {}", fault.code(), fault.message()),
        });
    }
    faults
}

fn assert_refused(workbook: &[u8], code: &str, cause: &str) {
    let faults = faults(workbook);
    assert_eq!(faults.len(), 1, "{faults:?}");
    assert!(faults[0].starts_with(code), "{faults:?}");
    assert!(faults[0].contains(cause), "{faults:?}");
}

/// A row of an `.ods` file that stands `rows` times, with a cell that stands `columns` times.
fn ods_row(rows: u32, columns: u32, text: &str) -> String {
    format!(
        "<table:table-row table:number-rows-repeated='{rows}'>\
         <table:table-cell table:number-columns-repeated='{columns}' office:value-type='string'>\
         <text:p>{text}</text:p></table:table-cell></table:table-row>"
    )
}

#[test]
fn each_worksheet_is_a_sheet_of_its_own() {
    let workbook = xlsx(&[("One", NIGHT), ("Two", "League\n\n,Score,Name\n,99,Bob")]);
    assert_eq!(totals(&workbook), [150, 99]);
    assert!(faults(&workbook).is_empty());
}

#[test]
fn a_fault_names_its_cell_whatever_the_cells_before_it_hold() {
    let rows = "Note,Name,Game 1\n\n\"dry\"&#10;lanes,Lee&#44; Ann,abc";
    assert_eq!(faults(&xlsx(&[("Week 3", rows)])), ["bad-line Week 3!C3"]);
}

#[test]
fn a_date_is_read_as_a_date() {
    let workbook = xlsx(&[("One", "Date,Score\n<c s='1'><v>46056.8</v></c>,150")]);
    let run = Folder::new()
        .write("a.xlsx", workbook)
        .run("score --format json a.xlsx");
    assert_eq!(run.json()[0]["date"], "2026-02-03");
    assert_eq!(run.json()[0]["worksheet"], "One");
}

#[test]
fn a_formula_is_read_by_its_saved_value() {
    let rows = "Name,Score\nAnn,<c><f>1.1*100</f><v>110.00000000000001</v></c>";
    assert_eq!(totals(&xlsx(&[("One", rows)])), [110]);
}

#[test]
fn a_cell_whose_value_is_lost_is_named() {
    for cell in ["<c><f>A1</f><v/></c>", "#REF!"] {
        let rows = format!("Score,Team,Name\n150,{cell},Ann");
        assert_eq!(faults(&xlsx(&[("One", &rows)])), ["unread-cells One!B2"]);
    }
}

#[test]
fn a_sum_with_no_saved_value_costs_no_game() {
    let workbook = xlsx(&[("One", "G1,G2,Series\n150,160,<c><f>A2+B2</f><v/></c>")]);
    assert_eq!(faults(&workbook), ["unread-cells One!C2"]);
    assert_eq!(totals(&workbook), [150, 160]);
}

#[test]
fn a_score_whose_formula_gave_no_value_is_told_so() {
    for (cell, cause) in [
        ("<c><f>A1</f><v/></c>", "no saved value"),
        ("#REF!", "`#REF!`"),
    ] {
        let workbook = xlsx(&[("One", &format!("Name,Score\nAnn,{cell}"))]);
        let report = Scorer::new().score_bytes("a.xlsx", &workbook);
        let error = report.diagnostics().iter().find(|fault| fault.is_error());
        assert!(error.unwrap().message().contains(cause), "{cell}");
    }
}

#[test]
fn a_worksheet_with_no_header_is_named_unless_it_is_empty() {
    let workbook = xlsx(&[("Dues", "\n,Paid"), ("Empty", ""), ("Night", NIGHT)]);
    assert_eq!(faults(&workbook), ["unread-cells Dues!B2"]);
    assert_eq!(totals(&workbook), [150]);
}

#[test]
fn a_workbook_with_no_header_has_one_error() {
    let workbook = xlsx(&[("Dues", "Paid"), ("Rules", "Be on time")]);
    assert_eq!(faults(&workbook), ["bad-line Dues!A1"]);
}

#[test]
fn the_older_and_the_open_format_are_read() {
    assert_eq!(totals(&xls(&["Score", "150"], &[vec![0], vec![1]])), [150]);
    let rows = ods_row(1, 1, "Score") + &ods_row(2, 1, "150");
    assert_eq!(totals(&ods(&rows)), [150, 150]);
}

#[test]
fn a_file_that_is_no_workbook_is_told_why() {
    assert_refused(NIGHT.as_bytes(), "not-text", "plain text");
    assert_refused(&container("EncryptedPackage", b""), "not-text", "password");
    assert_refused(
        &archive(&[("a.txt", "a".into())]),
        "not-text",
        "not a workbook",
    );
    assert_refused(&xlsx(&[("One", NIGHT)])[..200], "not-text", "damaged");
}

#[test]
fn damage_that_calamine_panics_on_does_not_look_like_a_crash() {
    let mut workbook = xls(&["Ann"], &[vec![0]]);
    // This flag says that four bytes about phonetics follow, but only three bytes are left.
    let text = workbook.windows(3).position(|bytes| bytes == b"Ann");
    workbook[text.unwrap() - 1] = 4;
    let folder = Folder::new();
    folder.write("a.xls", workbook);
    let run = folder.run("score a.xls");
    assert!(run.err.contains("damaged"), "{}", run.err);
    assert!(!run.err.contains("panicked"), "{}", run.err);
}

#[test]
fn a_few_bytes_cannot_fill_the_memory() {
    assert_refused(&ods(&ods_row(1_000_000, 90, "1")), "too-large", "cells");
    let spaces = "<text:s text:c='30000'/>";
    assert_refused(&ods(&ods_row(100_000, 1, spaces)), "too-large", "text");
    let long_text = "x".repeat(8000);
    assert_refused(
        &xls(&[&long_text], &vec![vec![0; 100]; 100]),
        "too-large",
        "64 MiB",
    );
    let far_row = "<c r='A1000000'><v>1</v></c>";
    let worksheets = ["A", "B", "C", "D", "E"].map(|name| (name, far_row));
    assert_refused(&xlsx(&worksheets), "too-large", "rows");
}

#[test]
fn a_fault_keeps_a_path_that_programs_can_open() {
    let folder = Folder::new();
    folder.write("a.xlsx", xlsx(&[("Week 3", "Name,Game 1\nAnn,abc")]));
    let short = folder.run("check --format short a.xlsx").out;
    assert!(
        short.starts_with("a.xlsx:2:5: error[bad-line]: Week 3!B2: "),
        "{short}"
    );
    let json = folder.run("check --format json a.xlsx").json();
    assert_eq!(json[0]["file"], "a.xlsx");
    assert_eq!(json[0]["cell"], "B2");
}

#[test]
fn a_folder_is_not_searched_for_workbooks() {
    let folder = Folder::new();
    folder.write("a.xlsx", xlsx(&[("One", NIGHT)]));
    folder.write("b.game", "Ann: = 99");
    let run = folder.run("score --format plain .");
    assert_eq!(run.out, "99\n");
    assert_eq!(run.err, "");
}

#[test]
fn a_folder_of_workbooks_is_told_what_to_name() {
    let folder = Folder::new();
    folder.write("a.xlsx", xlsx(&[("One", NIGHT)]));
    let err = folder.run("score .").err;
    assert!(err.contains("not searched for workbooks"), "{err}");
    assert!(err.contains("a.xlsx`"), "{err}");
}

#[test]
fn a_workbook_is_never_written() {
    let folder = Folder::new();
    folder.write("a.xlsx", xlsx(&[("One", NIGHT)]));
    for command in [
        "fmt a.xlsx",
        "solve a.xlsx",
        "convert a.xlsx --to csv -o b.xlsx",
    ] {
        assert_eq!(folder.run(command).status, 2, "{command}");
    }
}
