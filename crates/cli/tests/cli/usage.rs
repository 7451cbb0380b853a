//! What all commands share.

use crate::sandbox::Sandbox;

#[test]
fn an_unknown_flag_is_named() {
    Sandbox::new().run("--fast").exits(2).says("'--fast'");
}

#[test]
fn the_flags_of_other_solvers_are_shown_their_spec() {
    for (line, spec) in [
        ("solve --algorithm idastar --heuristic=misplaced", "-s idastar:misplaced\n"),
        ("solve --heuristic linear-conflict", "-s astar:linear-conflict\n"),
        ("run -s astar,bae --heuristic pdb", "-s astar:pdb,bae:pdb\n"),
    ] {
        Sandbox::new().run(line).exits(2).says(spec);
    }
}

#[test]
fn the_help_of_submit_gives_its_own_defaults() {
    let help = Sandbox::new().command("submit --help").env("COLUMNS", "200").output().unwrap();
    let help = String::from_utf8(help.stdout).unwrap();
    assert!(help.contains("--cpus-per-task") && !help.contains("core"), "{help}");
}

#[test]
fn help_wraps_at_words() {
    let help = Sandbox::new().command("solve --help").env("COLUMNS", "60").output().unwrap();
    let help = String::from_utf8(help.stdout).unwrap();
    assert!(help.lines().all(|line| line.chars().count() <= 60), "{help}");
}
