use super::mirror::Entry;
use super::{write, Mirror, Scratch};
use crate::samples::folder;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

/// Mirrors `here` for a command, and returns the working directory.
fn mirror(here: &Path, command: &str, scratch: &Scratch) -> PathBuf {
    let (here, files) = (here.canonicalize().unwrap(), ["valet.in", "valet.out"].map(String::from));
    let (top, command) = (scratch.new_folder().unwrap(), command.as_ref());
    let mirror = Mirror::of_users_files(&here, command, &[], &files, scratch);
    mirror.restore(&top).unwrap();
    top.join(mirror.working_directory)
}

#[test]
fn no_case_file_in_any_layout_can_be_changed_through_the_mirror() {
    let files =
        "1.in 1.out 1.ans 2.IN 2.OUT 01 01.a Input3.txt Output3.txt input.5 output.5 in/1.txt \
        out/1.txt deep/INPUT/a deep/Output/a VALET.IN Valet.out deep/valet.out";
    let files = Vec::from_iter(files.split(' '));
    let (here, scratch) = (folder(&files), Scratch::new().unwrap());
    for command in ["./unnamed", &files.join(" ")] {
        let mirrored = mirror(here.path(), command, &scratch);
        for name in &files {
            assert_eq!(&fs::read_to_string(mirrored.join(name)).unwrap(), name);
            fs::write(mirrored.join(name), "spoiled").unwrap();
            assert_eq!(&fs::read_to_string(here.path().join(name)).unwrap(), name);
        }
    }
}

#[test]
fn a_folder_of_very_many_cases_is_neither_linked_nor_copied_whole() {
    let names =
        (0..1100).flat_map(|number| ["in", "out"].map(|end| format!("many/{number}.{end}")));
    let names = Vec::from_iter(names);
    let here = folder(&Vec::from_iter(names.iter().map(String::as_str)));
    let scratch = Scratch::new().unwrap();
    let many = mirror(here.path(), "./unnamed", &scratch).join("many");
    assert!(!many.is_symlink() && many.read_dir().unwrap().count() <= 128);
}

#[test]
fn a_name_that_the_disk_takes_for_one_in_use_is_never_written_through() {
    let (real, scratch) = (folder(&["mine", "other"]), Scratch::new().unwrap());
    let (mine, other) = (real.path().join("mine"), real.path().join("other"));
    // Every disk takes these two for one name, as a Mac's does `Input.txt` and `input.txt`.
    let mut plan = Mirror::empty();
    let copy = Entry::Copy(other.clone(), other.metadata().unwrap());
    plan.folders[1].entries.extend([("./a".into(), Entry::Link(mine.clone())), ("a".into(), copy)]);
    let top = scratch.new_folder().unwrap();
    plan.restore(&top).unwrap();

    symlink(&mine, top.join("valet.in")).unwrap();
    write(&top.join("valet.in"), "input").unwrap();
    assert_eq!(fs::read_to_string(top.join("valet.in")).unwrap(), "input");
    assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
}
