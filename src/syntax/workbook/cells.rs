//! Has calamine read a workbook's cells, and says what text each of them stands for.
//!
//! The file's first bytes tell its format, since workbooks often have one another's extensions.

use std::io::Cursor;
use std::panic;

use calamine::{Data, ExcelDateTime, Ods, Reader, SheetType, Xls, XlsOptions, Xlsx, XlsxError};

use super::refusal::{Excess, Refusal};
use super::worksheet::{Content, Place, Worksheet, Writer};
use super::{archive, ods_size, xls_size};
use crate::{limits, source};

/// How a zip archive starts, and so an `.xlsx` or `.ods` file.
const ZIP_MARK: &[u8] = b"PK\x03\x04";
/// How an `.xls` file starts.
const XLS_MARK: &[u8] = b"\xD0\xCF\x11\xE0";

/// The worksheets of the workbook in `bytes`, in their order.
pub fn read(bytes: &[u8]) -> Result<Vec<Worksheet>, Refusal> {
    if bytes.len() as u64 > limits::WORKBOOK_BYTES {
        return Err(Excess::FileBytes.into());
    }
    // calamine panics on some damaged files, which must not stop the other files of a run.
    panic::catch_unwind(|| read_any_format(bytes)).unwrap_or(Err(Refusal::Unreadable))
}

fn read_any_format(bytes: &[u8]) -> Result<Vec<Worksheet>, Refusal> {
    if bytes.starts_with(XLS_MARK) {
        xls_size::check(bytes)?;
        let mut options = XlsOptions::default();
        options.max_cells = limits::HELD_CELLS as usize;
        return read_held(Xls::new_with_options(Cursor::new(bytes), options)?);
    }
    if !bytes.starts_with(ZIP_MARK) {
        return Err(match source::decode(bytes) {
            Some(text) if !text.is_empty() => Refusal::Text,
            _ => Refusal::Unreadable,
        });
    }
    let mut archive = archive::open(bytes)?;
    if archive.index_for_name("encrypted-package").is_some() {
        return Err(Refusal::Encrypted);
    }
    if archive.index_for_name(ods_size::CONTENT).is_some() {
        ods_size::check(&mut archive)?;
        return read_held(Ods::new(Cursor::new(bytes))?);
    }
    read_streamed(Xlsx::new(Cursor::new(bytes))?)
}

/// The names of the sheets that have cells, which a chart does not.
fn worksheet_names<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Result<Vec<String>, Refusal> {
    let sheets = workbook.sheets_metadata();
    if sheets.len() > limits::WORKSHEETS {
        return Err(Excess::Worksheets.into());
    }
    let worksheets = sheets
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet);
    Ok(worksheets.map(|sheet| sheet.name.clone()).collect())
}

/// Reads an `.xlsx` file a cell at a time, so that a far cell costs nothing for the ones between.
fn read_streamed(mut workbook: Xlsx<Cursor<&[u8]>>) -> Result<Vec<Worksheet>, Refusal> {
    let mut writer = Writer::default();
    for name in worksheet_names(&workbook)? {
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells?,
        };
        while let Some(cell) = cells.next_cell_with_formula_metadata()? {
            let place = Place {
                row: cell.pos.0,
                column: cell.pos.1,
            };
            writer.add(place, content(cell.value.into(), cell.formula.is_some()))?;
        }
        writer.end_worksheet(&name);
    }
    Ok(writer.into_worksheets())
}

/// Reads an `.xls` or `.ods` file, all of whose cells calamine holds once it has opened it.
fn read_held<'a, W>(mut workbook: W) -> Result<Vec<Worksheet>, Refusal>
where
    W: Reader<Cursor<&'a [u8]>>,
    Refusal: From<W::Error>,
{
    let mut writer = Writer::default();
    for name in worksheet_names(&workbook)? {
        let values = workbook.worksheet_range(&name)?;
        let formulas = workbook.worksheet_formula(&name)?;
        // A formula with no saved value may stand outside the range of the values.
        let last_value = values.end().unwrap_or_default();
        let last_formula = formulas.end().unwrap_or_default();
        for row in 0..=last_value.0.max(last_formula.0) {
            for column in 0..=last_value.1.max(last_formula.1) {
                let value = values.get_value((row, column)).cloned().unwrap_or_default();
                let formula = formulas.get_value((row, column));
                let has_formula = formula.is_some_and(|formula| !formula.is_empty());
                writer.add(Place { row, column }, content(value, has_formula))?;
            }
        }
        writer.end_worksheet(&name);
    }
    Ok(writer.into_worksheets())
}

/// What a cell with this saved value holds.
fn content(value: Data, has_formula: bool) -> Content {
    match value {
        Data::Empty if has_formula => Content::UnsavedFormula,
        Data::Empty => Content::Text(String::new()),
        Data::Error(error) => Content::Error(error.to_string()),
        Data::Float(number) => Content::Text(number_text(number)),
        Data::Int(number) => Content::Text(number.to_string()),
        Data::Bool(truth) => Content::Text(truth.to_string()),
        Data::DateTime(moment) => Content::Text(moment_text(moment)),
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => {
            Content::Text(text)
        }
    }
}

/// A number as a spreadsheet shows it, to 15 digits, so that `0.9 * 30` is 27 and not a hair more.
fn number_text(number: f64) -> String {
    if number.fract() == 0.0 {
        // Adding zero turns a negative zero into a plain one.
        return (number + 0.0).to_string();
    }
    let rounded: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    rounded.to_string()
}

/// The day of a date, or the hours and minutes of a time that has no day.
fn moment_text(moment: ExcelDateTime) -> String {
    /// The count of days that stands for the last day of the year 9999.
    const LAST_DAY: f64 = 2_958_465.0;

    let days = moment.as_f64();
    if moment.is_duration() || !(1.0..=LAST_DAY).contains(&days) {
        let minutes = (days * 24.0 * 60.0).round() as i64;
        return format!("{}:{:02}", minutes / 60, minutes % 60);
    }
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    format!("{year:04}-{month:02}-{day:02}")
}
