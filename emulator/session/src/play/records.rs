//! The player's wins. They are kept as text: a heading, and then a win to a line.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::coach::Win;
use crate::formats::catalogue::BUILT_INS;
use crate::host::Host;

const FILE_NAME: &str = "records.txt";
const HEADING: &str = "flipbee records, version 1";
const UNKNOWN_PAR: &str = "-";

/// The wins at one game, either with aids or without.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub title: &'static str,
    pub is_aided: bool,
    pub wins: usize,
    /// Those that took no more moves than par.
    pub wins_in_par: usize,
    /// The highest par among those.
    pub hardest_in_par: Option<usize>,
    /// How many moves over par a win takes, on average.
    pub mean_excess: Option<f64>,
}

/// A line of the file.
struct Record<'a> {
    /// A later release may have more games, so this may be none of ours.
    game: &'a str,
    moves: usize,
    par: Option<usize>,
    is_aided: bool,
}

impl Tally {
    pub const HEADINGS: [&str; 5] = ["Game", "Wins", "In par", "Hardest in par", "Mean over par"];

    /// A row of a table, under [`Self::HEADINGS`].
    pub fn cells(&self) -> [String; 5] {
        [
            format!("{}{}", self.title, if self.is_aided { ", with aids" } else { "" }),
            self.wins.to_string(),
            self.wins_in_par.to_string(),
            self.hardest_in_par.map_or("-".into(), |par| par.to_string()),
            self.mean_excess.map_or("-".into(), |excess| format!("{excess:.1}")),
        ]
    }

    fn of(title: &'static str, is_aided: bool, records: &[&Record]) -> Self {
        let scores = Vec::from_iter(records.iter().filter_map(|it| Some((it.moves, it.par?))));
        let matched = scores.iter().filter(|(moves, par)| moves <= par).map(|&(_, par)| par);
        let excess: f64 = scores.iter().map(|&(moves, par)| moves as f64 - par as f64).sum();
        Self {
            title,
            is_aided,
            wins: records.len(),
            wins_in_par: matched.clone().count(),
            hardest_in_par: matched.max(),
            mean_excess: (!scores.is_empty()).then(|| excess / scores.len() as f64),
        }
    }
}

/// For each game that has been won, the wins without aids and then those with.
pub fn tallies(host: &Host, data_folder: &Path) -> Result<Vec<Tally>> {
    let file = &data_folder.join(FILE_NAME);
    tally(file, &read(host, file)?)
}

/// Gives the tally that the win has joined. A file that cannot be understood is left as it is.
pub fn add(host: &Host, data_folder: &Path, win: Win) -> Result<Tally> {
    host.create_folder(data_folder)?;
    let file = &data_folder.join(FILE_NAME);
    // Another window may be adding a win too.
    let _lock = host.lock(file);
    let mut text = read(host, file)?.trim_end().to_owned();
    let par = win.par.map_or(UNKNOWN_PAR.into(), |par| par.to_string());
    let how = if win.is_aided { "aided" } else { "unaided" };
    writeln!(text, "\n{} {} {par} {how}", win.program.name, win.moves)?;
    let mut tallies = tally(file, &text)?.into_iter();
    host.write(file, text.as_bytes())?;
    let joined = tallies.find(|it| (it.title, it.is_aided) == (win.program.title, win.is_aided));
    joined.context("the win was not counted")
}

fn read(host: &Host, file: &Path) -> Result<String> {
    let text = if host.exists(file) { host.read_text(file)? } else { String::new() };
    Ok(if text.trim().is_empty() { HEADING.into() } else { text })
}

fn tally(file: &Path, text: &str) -> Result<Vec<Tally>> {
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let heading = lines.next().map(|(_, line)| line);
    ensure!(heading == Some(HEADING), "{}: it does not start with `{HEADING}`", file.display());
    let records = lines
        .map(|(number, line)| parse(line).with_context(|| format!("{}:{number}", file.display())));
    let records: Vec<_> = records.collect::<Result<_>>()?;
    let kinds = BUILT_INS.iter().flat_map(|game| [(game, false), (game, true)]);
    let tallies = kinds.map(|(game, is_aided)| {
        let wins = records.iter().filter(|it| (it.game, it.is_aided) == (game.name, is_aided));
        Tally::of(game.title, is_aided, &Vec::from_iter(wins))
    });
    Ok(tallies.filter(|tally| tally.wins > 0).collect())
}

fn parse(line: &str) -> Result<Record<'_>> {
    let [game, moves, par, how @ ("aided" | "unaided")] =
        Vec::from_iter(line.split_whitespace())[..]
    else {
        bail!("expected a game, its moves, its par, and `aided` or `unaided`");
    };
    let count =
        |word: &str| word.parse().ok().context("the moves and the par must be whole numbers");
    let par = (par != UNKNOWN_PAR).then(|| count(par)).transpose()?;
    Ok(Record { game, moves: count(moves)?, par, is_aided: how == "aided" })
}
