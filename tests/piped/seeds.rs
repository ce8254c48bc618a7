//! Tests that a seed gives the same game in every release. The transcripts in `tests/data/seeds`
//! may never change.

use std::fs;

use crate::play;

/// Each file starts with a line of flags. Its second line gives the number of spots to try in turn
/// and the number of rounds. The rest is the expected output.
#[test]
fn released_seeds_keep_their_traps_and_their_adjacent_and_random_moves() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/seeds")).unwrap();
    let files: Vec<_> =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert_eq!(files.len(), 5);
    for file in files {
        let lines: Vec<_> = file.lines().collect();
        let counts: Vec<usize> = lines[1].split(' ').flat_map(str::parse).collect();
        let spots: String = (1..=counts[0]).map(|spot| format!("{spot} ")).collect();
        let text = play(lines[0], &(spots + "y ").repeat(counts[1]));
        let tells = |line: &&str| {
            ["The computer", "trap", "wins!", "draw"].iter().any(|w| line.contains(w))
        };
        assert_eq!(text.lines().filter(tells).collect::<Vec<_>>(), lines[2..], "{}", lines[0]);
    }
}
