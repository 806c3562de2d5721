use std::fs;

use crate::Player;

fn with_two_games() -> Player {
    let player = Player::new();
    player.run("--id H2HWW-XKGJ6", "1122\n6271\n");
    player.run("assist --palette A-F", "1 1\n");
    player
}

#[test]
fn restoring_twice_is_the_same_as_once() {
    let (old, new) = (with_two_games(), Player::new());
    let path = old.0.path().join("games.json");
    old.run(&format!("backup {}", path.display()), "").says(&["Saved 2 games"]);
    new.run(&format!("restore {}", path.display()), "").says(&["Restored 2 games."]);
    new.run("restore -", &old.run("backup -", "").out).says(&["Restored 0 games."]);
    assert_eq!(new.run("history --json", "").json(), old.run("history --json", "").json());
}

#[test]
fn a_damaged_backup_changes_nothing() {
    let (backup, new) = (with_two_games().run("backup -", "").out, Player::new());
    new.run("restore -", &backup[..backup.len() / 2]).fails(1, "damaged");
    new.run("restore -", "1122 0 2").fails(1, "no Mastermind backup");
    new.run("history", "").says(&["No game yet."]);
}

#[test]
fn a_backup_never_replaces_the_store() {
    let player = with_two_games();
    let store = player.0.path().join("mastermind.db");
    let mut targets = vec![store.clone()];
    #[cfg(unix)]
    {
        targets.push(player.0.path().join("link.json"));
        std::os::unix::fs::symlink(&store, &targets[1]).unwrap();
    }
    for target in targets {
        player.run(&format!("backup {}", target.display()), "").fails(1, "own store");
    }
    player.run("history 2", "").says(&["assist"]);
}

#[test]
fn a_backup_that_fails_leaves_the_earlier_file() {
    let player = Player::new();
    let path = player.0.path().join("games.json");
    fs::write(&path, "earlier").unwrap();
    fs::create_dir(player.0.path().join("mastermind.db")).unwrap();
    player.run(&format!("backup {}", path.display()), "").fails(1, "Can't use");
    assert_eq!(fs::read_to_string(path).unwrap(), "earlier");
}
