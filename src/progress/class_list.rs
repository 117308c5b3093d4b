//! A class list as a teacher pastes it: from a document, an email or a spreadsheet.

use super::roster::{MAX_LEARNERS, is_name, plain, tidy};

pub const LONGEST_LIST: usize = 200_000;
const MOST_LINES_IN_A_CELL: usize = 8;

/// Words that begin a surname and never a first name.
const SURNAME_WORDS: [&str; 11] = ["o", "ni", "ui", "ua", "mac", "mag", "nic", "nig", "mhic", "de", "van"];
/// Words that mark a line as a title or a total, not a child.
const TITLE_WORDS: [&str; 12] = [
    "rang",
    "ranga",
    "liosta",
    "scoil",
    "gaelscoil",
    "iomlan",
    "muinteoir",
    "class",
    "list",
    "school",
    "total",
    "teacher",
];

#[derive(Debug, Default, PartialEq)]
pub struct ClassList {
    pub names: Vec<String>,
    /// The lines that gave no name, for the teacher to see. They count from 1.
    pub skipped: Vec<(usize, String)>,
}

/// More than `LONGEST_LIST` bytes or `MAX_LEARNERS` names.
#[derive(Debug, PartialEq)]
pub struct TooLong;

struct Row<'a> {
    number: usize,
    line: &'a str,
    cells: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    /// The whole name, or the first name where there is a column of surnames.
    Name,
    Surname,
}

enum Layout {
    /// Headings say which columns hold the name, in the order to join them.
    Columns(Vec<usize>),
    /// Every cell is a child.
    Running,
    /// A child on each line, perhaps in two cells.
    Lines { surname_first: bool },
}

pub fn read(pasted: &str) -> Result<ClassList, TooLong> {
    if pasted.len() > LONGEST_LIST {
        return Err(TooLong);
    }
    let text = pasted.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{2028}', '\u{2029}'], "\n");
    let delimiter = delimiter(&text);
    let lines = whole_lines(&text, delimiter);
    let rows: Vec<Row> = lines
        .iter()
        .map(|(number, line)| Row { number: *number, line, cells: cells(line, delimiter) })
        .filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
        .collect();
    let headed = rows.iter().enumerate().find_map(|(at, row)| Some((at, name_columns(row)?)));
    let (headings_at, layout) = match headed {
        Some((at, columns)) if rows[at].cells.len() > 1 => (at, Layout::Columns(columns)),
        _ => (0, guess_layout(&rows, delimiter)),
    };
    let mut list = ClassList::default();
    for (at, row) in rows.iter().enumerate() {
        let is_child = match layout {
            Layout::Columns(_) => at > headings_at && name_columns(row).is_none(),
            _ => !is_title(row),
        };
        let names = if is_child { layout.names(row) } else { Vec::new() };
        if names.is_empty() || !names.iter().all(|name| is_name(name)) {
            list.skipped.push((row.number, tidy(row.line)));
        }
        list.names.extend(names.into_iter().filter(|name| is_name(name)));
    }
    if list.names.len() > MAX_LEARNERS { Err(TooLong) } else { Ok(list) }
}

/// The mark that splits the most lines. A tab after a list's number or bullet does not make a table.
fn delimiter(text: &str) -> char {
    let lines_split =
        |mark: &char| text.lines().filter(|line| unnumbered(line).trim_end().contains(*mark)).count();
    [',', ';', '\t'].into_iter().max_by_key(lines_split).filter(|mark| lines_split(mark) > 0).unwrap_or(',')
}

/// Numbered lines, with those joined that a quoted cell runs over, as a postal address does.
fn whole_lines(text: &str, delimiter: char) -> Vec<(usize, String)> {
    let lines: Vec<&str> = text.lines().collect();
    let is_odd = |line: &&str| line.matches('"').count() % 2 == 1;
    let (opening, closing) = (format!("{delimiter}\""), format!("\"{delimiter}"));
    let (mut whole, mut at) = (Vec::new(), 0);
    while let Some(line) = lines.get(at) {
        let opens = is_odd(line) && (line.starts_with('"') || line.contains(&opening));
        let further =
            if opens { lines[at + 1..].iter().take(MOST_LINES_IN_A_CELL).position(is_odd) } else { None };
        let closes = |last: &usize| lines[*last].trim_end().ends_with('"') || lines[*last].contains(&closing);
        let last = further.map(|further| at + 1 + further).filter(closes).unwrap_or(at);
        whole.push((at + 1, lines[at..=last].join(" ")));
        at = last + 1;
    }
    whole
}

fn cells(line: &str, delimiter: char) -> Vec<String> {
    let clean = |cell: &str| unnumbered(&tidy(cell)).to_owned();
    if !line.contains('"') {
        return line.split(delimiter).map(clean).collect();
    }
    // Line by line, so that one stray quotation mark cannot swallow the children below it.
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter as u8)
        .from_reader(line.trim_matches(' ').as_bytes());
    reader.records().flatten().next().map_or_else(Vec::new, |record| record.iter().map(clean).collect())
}

/// Without the `1.`, `(2)`, `3 -` or bullet in front. A cell that is all number stays as it is.
fn unnumbered(cell: &str) -> &str {
    let is_mark = |c: char| c.is_whitespace() || "#().:-–—•◦▪●·*\u{f0b7}".contains(c);
    let rest = cell.trim_start_matches(|c: char| c.is_ascii_digit() || is_mark(c));
    let cut = &cell[..cell.len() - rest.len()];
    let is_ordinal = cut.ends_with(|c: char| c.is_ascii_digit()) && rest.starts_with(char::is_lowercase);
    // A name may open with a sign, but "12/03/2018" and "5%" are not numbered names.
    let stands_apart = cut.ends_with(char::is_whitespace) && rest.contains(char::is_alphabetic);
    if (rest.starts_with(char::is_alphabetic) && !is_ordinal) || stands_apart { rest } else { cell }
}

fn words(text: &str) -> Vec<String> {
    plain(text)
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn heading(cell: &str) -> Option<Heading> {
    let owners = ["pupil", "student", "child", "learner", "s", "full", "an", "dalta", "phaiste", "iomlan"];
    let all = words(cell);
    let rest: String = all.iter().map(String::as_str).filter(|word| !owners.contains(word)).collect();
    match rest.as_str() {
        "" if cell.contains(char::is_numeric) => None,
        "" => matches!(all.concat().as_str(), "pupil" | "student" | "child" | "learner" | "dalta")
            .then_some(Heading::Name),
        "name" | "names" | "firstname" | "forename" | "givenname" | "pupils" | "students" | "ainm"
        | "ainmneacha" | "ceadainm" | "cheadainm" | "ainmbaiste" | "daltai" => Some(Heading::Name),
        "surname" | "lastname" | "familyname" | "sloinne" => Some(Heading::Surname),
        _ => None,
    }
}

fn name_columns(row: &Row) -> Option<Vec<usize>> {
    let column = |wanted| row.cells.iter().position(|cell| heading(cell) == Some(wanted));
    let columns: Vec<usize> = [Heading::Name, Heading::Surname].into_iter().filter_map(column).collect();
    (!columns.is_empty()).then_some(columns)
}

fn is_title(row: &Row) -> bool {
    let first = row.cells.iter().find(|cell| cell.contains(char::is_alphabetic));
    let is_title_word = |word: &String| TITLE_WORDS.contains(&word.as_str());
    name_columns(row).is_some()
        || first.is_some_and(|cell| cell.ends_with(':') || words(cell).iter().any(is_title_word))
}

/// The cells that could be part of a name: not dates, numbers, addresses for email or single letters.
fn name_cells<'a>(row: &'a Row) -> Vec<&'a str> {
    let mut lettered = row.cells.iter().map(String::as_str).filter(|cell| cell.contains(char::is_alphabetic));
    let is_email = |cell: &str| cell.contains('@') && cell.contains('.') && !cell.contains(' ');
    let first = lettered.find(|cell| !is_email(cell));
    let could_follow = |cell: &&str| {
        !cell.contains(char::is_numeric)
            && !is_email(cell)
            && cell.chars().nth(1).is_some()
            && !["male", "female", "boy", "girl", "buachaill", "cailin"].contains(&plain(cell).as_str())
    };
    first.into_iter().chain(lettered.filter(could_follow)).collect()
}

fn is_surname(cell: &str) -> bool {
    let cell = plain(cell);
    cell.starts_with("o'")
        || cell.starts_with("mc")
        || cell.split_once(' ').is_some_and(|(word, _)| SURNAME_WORDS.contains(&word))
}

fn guess_layout(rows: &[Row], delimiter: char) -> Layout {
    let rows: Vec<&Row> = rows.iter().filter(|row| !is_title(row)).collect();
    let split: Vec<Vec<&str>> =
        rows.iter().map(|row| name_cells(row)).filter(|cells| cells.len() > 1).collect();
    let surnames_in = |at: usize| split.iter().filter(|cells| is_surname(cells[at])).count();
    let (first, second) = (surnames_in(0), surnames_in(1));
    let is_typed = delimiter != '\t' && rows.iter().any(|row| row.line.contains(&format!("{delimiter} ")));
    let whole_names = split.iter().flatten().all(|cell| cell.contains(' '));
    let runs_on = is_typed && split.iter().any(|cells| cells.len() > 2);
    let one_line = rows.len() == 1 && (is_typed || split.iter().any(|cells| cells.len() > 2));
    if first + second == 0 && (whole_names || runs_on || one_line) {
        Layout::Running
    } else {
        Layout::Lines { surname_first: first > second || (first == second && is_typed) }
    }
}

/// "Ní Bhriain, Aoife" in one cell is Aoife Ní Bhriain.
fn first_name_first(cell: &str) -> String {
    match cell.split_once(',') {
        Some((surname, first)) => tidy(&format!("{first} {surname}")),
        None => cell.to_owned(),
    }
}

impl Layout {
    fn names(&self, row: &Row) -> Vec<String> {
        let parts: Vec<&str> = match self {
            Self::Columns(columns) => {
                columns.iter().filter_map(|at| row.cells.get(*at)).map(String::as_str).collect()
            }
            Self::Running => return name_cells(row).into_iter().map(first_name_first).collect(),
            Self::Lines { surname_first: true } => name_cells(row).into_iter().take(2).rev().collect(),
            Self::Lines { surname_first: false } => name_cells(row).into_iter().take(2).collect(),
        };
        let name = first_name_first(&tidy(&parts.join(" ")));
        if name.contains(char::is_alphabetic) { vec![name] } else { Vec::new() }
    }
}
