//! A list of students, as a spreadsheet saves it, and whom a name on a file stands for.

use std::collections::BTreeSet;
use std::path::Path;

use agon_judge::{Error, Folder, Message, Result};
use csv::ReaderBuilder;

use super::spelling::{plain_words, sound, sounds};
use crate::messages::msg;

const MOST_STUDENTS: usize = 10_000;
/// The first is for a roster of one column, where a comma may be part of a name.
const SEPARATORS: [u8; 4] = [b';', b',', b'\t', b'|'];
/// What stands in place of a name in a spreadsheet's last row.
const SUMS: [&str; 2] = ["total", "συνολο"];

#[derive(Clone, Copy, PartialEq)]
enum Column {
    FullName,
    /// In Greek, the same word heads a whole name and a first name.
    FirstName,
    Surname,
    Identifier,
}

/// In small letters, without accents or spaces.
#[rustfmt::skip]
const HEADINGS: [(Column, &str); 4] = [
    (Column::FullName, "fullname student studentname ονοματεπωνυμο μαθητησ μαθητρια φοιτητησ πληρεσονομα"),
    (Column::FirstName, "name firstname givenname ονομα μικροονομα"),
    (Column::Surname, "surname lastname familyname επωνυμο επιθετο"),
    (Column::Identifier, "username login id idnumber studentid email emailaddress am αμ αριθμοσμητρωου \
                          ονομαχρηστη διευθυνσηηλεκτρονικουταχυδρομειου"),
];

#[derive(Debug)]
pub struct Student {
    pub name: String,
    /// The words of each username, number or address.
    identifiers: Vec<Vec<String>>,
    sounds: BTreeSet<String>,
}

#[derive(Debug)]
pub struct Roster(pub Vec<Student>);

/// How well a name on a file fits a student.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It is a part of their name, or has other words too. With how many are shared.
    Partly(usize),
    Name,
    Identifier,
}

/// A row's line, and its cells.
type Row = (u64, Vec<String>);

impl Roster {
    pub fn read(file: &Path) -> Result<Self> {
        let text = Folder::on_disk(file).read_text("")?;
        Self::parse(&text).map_err(|fault| Error::user(fault).in_file(file))
    }

    pub fn parse(text: &str) -> std::result::Result<Self, Message> {
        Self::parse_with(text, false)
    }

    /// Two students may have the same name and nothing else to tell them apart.
    pub fn names(text: &str) -> Result<Vec<String>> {
        let Self(students) = Self::parse_with(text, true).map_err(Error::user)?;
        Ok(students.into_iter().map(|student| student.name).collect())
    }

    /// The headings may follow a title. Without them, nothing is guessed.
    fn parse_with(text: &str, allows_namesakes: bool) -> std::result::Result<Self, Message> {
        let text = text.replace('\r', "\n");
        let readings = SEPARATORS.map(|separator| rows(&text, separator));
        let places = readings.iter().flat_map(|rows| (0..rows.len()).map(move |at| (rows, at)));
        // Of those that are as good, `max_by_key` takes the last.
        let best = places.rev().max_by_key(|(rows, at)| worth_as_headings(&rows[*at].1));
        let best = best.filter(|(rows, at)| worth_as_headings(&rows[*at].1) > 0);
        let (rows, at) = best.ok_or(msg!("roster-no-heading"))?;
        let headings = &rows[at].1;
        let mut students: Vec<Student> = Vec::new();
        for (line, cells) in rows[at + 1..].iter().filter(|(_, cells)| cells != headings) {
            let student = student(headings, cells);
            // A quotation mark that is never closed swallows the rows below it.
            let has_rows =
                |cell: &String| cell.lines().skip(1).any(|row| row.contains([',', ';', '\t', '|']));
            if SUMS.contains(&plain_words(&student.name).concat().as_str()) {
                continue;
            } else if cells.len() > headings.len()
                || student.name.contains('\n')
                || cells.iter().any(has_rows)
            {
                return Err(msg!("roster-row-bad", line));
            } else if student.sounds.is_empty() {
                return Err(msg!("roster-no-name", line));
            } else if !allows_namesakes
                && students.iter().any(|other| {
                    other.name == student.name && other.identifiers == student.identifiers
                })
            {
                return Err(msg!("roster-twice", line, name = student.name));
            } else if students.len() == MOST_STUDENTS {
                return Err(msg!("roster-too-long", limit = MOST_STUDENTS));
            }
            students.push(student);
        }
        if students.is_empty() { Err(msg!("roster-empty")) } else { Ok(Self(students)) }
    }

    /// The one student whom it fits best, if there is only one.
    pub fn find(&self, label: &str) -> Option<(usize, Fit)> {
        let (words, sounds) = (plain_words(label), sounds(label));
        let fits = self
            .0
            .iter()
            .enumerate()
            .filter_map(|(at, student)| Some((at, student.fit(&words, &sounds)?)));
        let fits: Vec<_> = fits.collect();
        let best = fits.iter().max_by_key(|(_, fit)| *fit)?;
        (fits.iter().filter(|(_, fit)| *fit == best.1).count() == 1).then_some(*best)
    }
}

impl Student {
    fn fit(&self, words: &[String], sounds: &BTreeSet<String>) -> Option<Fit> {
        // A short one, such as `7` or `anna`, could be there by chance.
        let is_there = |own: &Vec<String>| {
            let is_telling = own.concat().len() > 3
                && own.iter().any(|word| !self.sounds.contains(&sound(word)));
            words == own || (is_telling && words.windows(own.len()).any(|part| part == own))
        };
        let shared = self.sounds.intersection(sounds).count();
        if self.identifiers.iter().any(is_there) {
            Some(Fit::Identifier)
        } else if *sounds == self.sounds {
            Some(Fit::Name)
        } else {
            (shared > 0 && shared == sounds.len().min(self.sounds.len()))
                .then_some(Fit::Partly(shared))
        }
    }
}

/// Without the rows that are empty, or the empty cells at a row's end.
fn rows(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        let mut cells: Vec<_> = record.iter().map(|cell| cell.trim().to_owned()).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        // The reader counts the blank lines above a record as its own.
        let start = record.position().map_or(0, |place| place.byte() as usize);
        let blank = text
            .get(start..)
            .map_or(0, |rest| rest.bytes().take_while(|byte| *byte == b'\n').count());
        (record.position().map_or(0, csv::Position::line) + blank as u64, cells)
    };
    reader
        .records()
        .map_while(std::result::Result::ok)
        .map(row)
        .filter(|(_, cells)| !cells.is_empty())
        .collect()
}

fn column(heading: &str) -> Option<Column> {
    let heading = plain_words(heading).concat();
    let found =
        HEADINGS.iter().find(|(_, known)| known.split_whitespace().any(|word| word == heading));
    found.map(|(column, _)| *column)
}

/// How many of the cells are known headings, if one of those is for a name.
fn worth_as_headings(cells: &[String]) -> usize {
    let known: Vec<_> = cells.iter().filter_map(|cell| column(cell)).collect();
    let has_name = known.iter().any(|column| *column != Column::Identifier);
    if has_name { 2 * known.len() + usize::from(cells.len() > 1) } else { 0 }
}

fn student(headings: &[String], cells: &[String]) -> Student {
    let of = |wanted: &[Column]| -> Vec<&str> {
        let is_wanted = |(heading, cell): &(&String, &String)| {
            !cell.is_empty() && column(heading).is_some_and(|own| wanted.contains(&own))
        };
        headings.iter().zip(cells).filter(is_wanted).map(|(_, cell)| cell.as_str()).collect()
    };
    let name = match of(&[Column::FullName])[..] {
        [] => of(&[Column::FirstName, Column::Surname]).join(" "),
        [whole, ..] => whole.to_owned(),
    };
    let name =
        name.split([' ', '\u{a0}']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let identifiers = of(&[Column::Identifier])
        .into_iter()
        .map(|cell| plain_words(cell.split('@').next().unwrap_or(cell)));
    Student {
        sounds: sounds(&name),
        identifiers: identifiers.filter(|words| !words.is_empty()).collect(),
        name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> Vec<String> {
        Roster::names(text).unwrap()
    }

    #[test]
    fn any_separator_title_or_empty_row_gives_the_same_students() {
        for separator in [",", ";", "\t", "|"] {
            let text = "Τμήμα Β1, 2026; όνομα σχολείου\n\nΑ/Α~ΕΠΩΝΥΜΟ~Όνομα~\n1~Παππά~Άννα~\n~~~\n\n2~\"Ng, Jr\"~Bo\n";
            assert_eq!(names(&text.replace('~', separator)), ["Παππά Άννα", "Ng, Jr Bo"]);
        }
        assert_eq!(
            names("sep=;\nClass list\nname\nPappa, Anna\nname\nBo\n"),
            ["Pappa, Anna", "Bo"]
        );
        assert_eq!(names("name,class\nAnna,B1\nΣύνολο:,1\n"), ["Anna"]);
    }

    #[test]
    fn what_is_unclear_is_refused() {
        for (text, fault) in [
            ("Anna\nBo\n", "roster-no-heading"),
            ("name,id\nPappa, Anna,7\n", "roster-row-bad"),
            ("name\n\"Anna\nBo\nCy\n", "roster-row-bad"),
            ("name,id\n,7\n", "roster-no-name"),
            ("name\nAnna\nAnna\n", "roster-twice"),
            ("name\n", "roster-empty"),
        ] {
            assert_eq!(Roster::parse(text).unwrap_err().id(), fault, "{text}");
        }
    }

    #[test]
    fn a_name_is_found_in_either_alphabet_and_order_but_never_by_a_guess() {
        let text =
            "name,username\nΗλίας Χρήστου,\nΆννα Παππά,\nΆννα Βήτα,anna\nBo Ng,bo1\nBo Ng,bng22\n";
        let roster = Roster::parse(text).unwrap();
        let labels = [
            "Hlias Xristoy 1115 (sdi7)",
            "CHRISTOU Ilias",
            "Pappa",
            "Anna Pappa",
            "Anna Gamma",
            "Bo Ng",
            "Bo Ng (bng22)",
        ];
        let found = labels.map(|label| roster.find(label).map(|(student, _)| student));
        assert_eq!(found, [Some(0), Some(0), Some(1), Some(1), None, None, Some(4)]);
    }
}
