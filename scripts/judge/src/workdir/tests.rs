use super::mirror::Entry;
use super::original::Original;
use super::{write, Job, Mirror, Scratch, Workdir};
use crate::samples::folder;
use std::fs;
use std::os::unix::fs::{symlink, PermissionsExt};
use std::path::Path;

fn plan(here: &Path, command: &str, scratch: &Scratch) -> Mirror {
    let job = Job {
        here: &here.canonicalize().unwrap(),
        command: command.as_ref(),
        cases: &[],
        judges_files: &["valet.in", "valet.out"].map(String::from),
        replaced: &[],
    };
    Mirror::of_users_files(&job, scratch)
}

#[test]
fn no_case_file_in_any_layout_can_be_changed_through_the_mirror() {
    let files =
        "1.in 1.out 1.ans 2.IN 2.OUT 01 01.a Input3.txt Output3.txt input.5 output.5 in/1.txt \
        out/1.txt deep/INPUT/a deep/Output/a VALET.IN Valet.out deep/valet.out";
    let files = Vec::from_iter(files.split(' '));
    let (here, scratch) = (folder(&files), Scratch::new().unwrap());
    for command in ["./unnamed", &files.join(" ")] {
        let mirror = plan(here.path(), command, &scratch);
        let workdir = Workdir::new(&mirror, &scratch).unwrap();
        let mirrored = workdir.path();
        for name in &files {
            assert_eq!(&fs::read_to_string(mirrored.join(name)).unwrap(), name);
            fs::write(mirrored.join(name), "spoiled").unwrap();
            assert_eq!(&fs::read_to_string(here.path().join(name)).unwrap(), name);
        }
    }
}

#[test]
fn past_the_budget_a_case_file_of_any_run_is_left_out_and_only_other_files_are_links() {
    let names = (0..200).flat_map(|n| [format!("{n}.in"), format!("{n}.out"), format!("z{n}.txt")]);
    let mut names = Vec::from_iter(names);
    names.extend(["zz/kept", "valet.in", "in/a", "out/a"].map(String::from));
    let top = folder(&Vec::from_iter(names.iter().map(String::as_str)));
    let scratch = Scratch::new().unwrap();
    let mirror = plan(&top.path().join("zz"), "./unnamed", &scratch);
    let workdir = Workdir::new(&mirror, &scratch).unwrap();
    let above = workdir.path().join("..");
    for name in &names {
        assert_eq!(above.join(name).is_symlink(), name.ends_with(".txt"), "{name}");
    }
    assert!(!above.join("in").is_symlink() && !above.join("out").is_symlink());
    assert!(above.join("0.in").exists() && !above.join("99.out").exists());
}

#[test]
fn hidden_folders_take_no_room_from_others_and_those_left_over_are_named() {
    let names = (0..101).flat_map(|n| [format!(".hidden/{n:03}/a"), format!("work/{n:03}/a")]);
    let names = Vec::from_iter(names);
    let here = folder(&Vec::from_iter(names.iter().map(String::as_str)));
    let mirror = plan(here.path(), "./unnamed", &Scratch::new().unwrap());
    let hidden = here.path().canonicalize().unwrap().join(".hidden");
    assert_eq!(mirror.unprotected, [hidden.join("099"), hidden.join("100")]);
}

#[test]
fn only_the_user_can_reach_the_copies() {
    let scratch = Scratch::new().unwrap();
    assert_eq!(scratch.0.metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn only_what_has_changed_is_copied_again() {
    let (here, scratch) = (folder(&["kept", "changed"]), Scratch::new().unwrap());
    let mirror = plan(here.path(), "true", &scratch);
    let mut workdir = Workdir::new(&mirror, &scratch).unwrap();
    let [kept, changed] = ["kept", "changed"].map(|name| workdir.path().join(name));
    // The same length and the same time.
    let time = changed.metadata().unwrap().modified().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(20));
    fs::write(&changed, "CHANGED").unwrap();
    fs::File::open(&changed).unwrap().set_modified(time).unwrap();
    fs::write(here.path().join("kept"), "KEPT").unwrap();
    workdir.restore().unwrap();
    assert_eq!([kept, changed].map(|it| fs::read_to_string(it).unwrap()), ["kept", "changed"]);
}

#[test]
fn a_name_that_the_disk_takes_for_one_in_use_is_never_written_through() {
    let (real, scratch) = (folder(&["mine", "other"]), Scratch::new().unwrap());
    let (mine, other) = (real.path().join("mine"), real.path().join("other"));
    // Every disk takes these two for one name, as a Mac's does `Input.txt` and `input.txt`.
    let mut plan = Mirror::empty();
    let about = other.metadata().unwrap();
    let original = Original { about, path: other, bytes: "other".into(), is_case: false };
    let copy = Entry::Copy(Box::new(original));
    let entries = &mut plan.folders.get_mut(Path::new("case")).unwrap().entries;
    entries.extend([("./a".into(), Entry::Link(mine.clone())), ("a".into(), copy)]);
    let mut workdir = Workdir::new(&plan, &scratch).unwrap();
    let top = workdir.path();
    fs::remove_file(top.join("a")).unwrap();
    workdir.restore().unwrap();
    assert_eq!(fs::read_to_string(top.join("a")).unwrap(), "other");

    symlink(&mine, top.join("valet.in")).unwrap();
    write(&top.join("valet.in"), "input").unwrap();
    assert_eq!(fs::read_to_string(top.join("valet.in")).unwrap(), "input");
    assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
}
