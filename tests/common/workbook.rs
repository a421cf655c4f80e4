//! Makes small workbooks for tests.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// A zip archive of these parts, each a name and its text.
pub fn archive(parts: &[(impl AsRef<str>, String)]) -> Vec<u8> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        writer.start_file(name.as_ref(), options).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// An `.xlsx` file of these worksheets, each a name and its rows with commas between their cells.
/// A cell that starts with `<` is XML, in which style 1 is that of a date.
pub fn xlsx(worksheets: &[(&str, &str)]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut parts = Vec::new();
    let mut sheets = String::new();
    let mut links = String::new();
    for (id, (name, rows)) in worksheets.iter().enumerate() {
        let path = format!("worksheets/{id}.xml");
        sheets += &format!("<sheet name='{name}' r:id='s{id}'/>");
        links += &format!("<Relationship Id='s{id}' Type='{KINDS}/worksheet' Target='{path}'/>");
        parts.push((format!("xl/{path}"), worksheet(rows)));
    }
    let book = format!("<workbook xmlns:r='{KINDS}'><sheets>{sheets}</sheets></workbook>");
    let root =
        format!("<Relationship Id='b' Type='{KINDS}/officeDocument' Target='xl/workbook.xml'/>");
    let styles =
        "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>";
    let list = |links: &str| format!("<Relationships>{links}</Relationships>");
    parts.push(("_rels/.rels".into(), list(&root)));
    parts.push(("xl/_rels/workbook.xml.rels".into(), list(&links)));
    parts.push(("xl/workbook.xml".into(), book));
    parts.push(("xl/styles.xml".into(), styles.into()));
    archive(&parts)
}

fn worksheet(rows: &str) -> String {
    let mut xml = String::new();
    for row in rows.lines() {
        let cells: String = row.split(',').map(cell).collect();
        xml += &format!("<row>{cells}</row>");
    }
    format!("<worksheet><sheetData>{xml}</sheetData></worksheet>")
}

fn cell(text: &str) -> String {
    if text.starts_with('<') {
        text.into()
    } else if text.starts_with('#') {
        format!("<c t='e'><v>{text}</v></c>")
    } else if text.parse::<f64>().is_ok() {
        format!("<c><v>{text}</v></c>")
    } else {
        format!("<c t='inlineStr'><is><t>{text}</t></is></c>")
    }
}

/// An `.ods` file with one worksheet, called `Night`, whose rows are this XML.
pub fn ods(rows: &str) -> Vec<u8> {
    let table = format!("<table:table table:name='Night'>{rows}</table:table>");
    archive(&[
        (
            "mimetype",
            "application/vnd.oasis.opendocument.spreadsheet".into(),
        ),
        ("META-INF/manifest.xml", "<manifest:manifest/>".into()),
        ("content.xml", table),
    ])
}

/// An `.xls` file with one worksheet, called `Night`. Its rows give each cell as an index in `texts`.
pub fn xls(texts: &[&str], rows: &[Vec<u32>]) -> Vec<u8> {
    let start = record(0x809, &[0, 6, 0, 0]);
    let end = record(0x0A, &[]);
    let mut table = vec![0; 8];
    for text in texts {
        table.extend((text.len() as u16).to_le_bytes());
        table.push(0);
        table.extend(text.bytes());
    }
    let table = record(0xFC, &table);
    let entry = |offset: u32| {
        record(
            0x85,
            &[&offset.to_le_bytes(), &b"\0\0\x05\0Night"[..]].concat(),
        )
    };
    let offset = start.len() + entry(0).len() + table.len() + end.len();

    let mut stream = [
        start.clone(),
        entry(offset as u32),
        table,
        end.clone(),
        start,
    ]
    .concat();
    for (row, cells) in (0_u16..).zip(rows) {
        for (column, text) in (0_u16..).zip(cells) {
            let place = [row.to_le_bytes(), column.to_le_bytes(), [0, 0]].concat();
            stream.extend(record(0xFD, &[&place[..], &text.to_le_bytes()].concat()));
        }
    }
    stream.extend(end);
    container("Workbook", &stream)
}

fn record(kind: u16, data: &[u8]) -> Vec<u8> {
    [
        &kind.to_le_bytes(),
        &(data.len() as u16).to_le_bytes(),
        data,
    ]
    .concat()
}

/// The container of an `.xls` file or of a locked `.xlsx` file, with one stream in it.
pub fn container(name: &str, stream: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(name).unwrap().write_all(stream).unwrap();
    file.into_inner().into_inner()
}
