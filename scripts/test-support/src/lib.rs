//! What the tests and input generators of this workspace share. No solver ships any of it.

pub mod cargo;
pub mod catalogue;
pub mod command_line;
pub mod generator;
pub mod input_forms;
pub mod project;
pub mod seeded;
pub mod solver;
pub mod stress;
#[cfg(unix)]
pub mod summaries;
pub mod sweep;
#[cfg(unix)]
pub mod terminal;
pub mod transcript;

/// Defines the tests that every program built on `bfs_core::cli` must pass.
///
/// It takes the name of a [`solver::Solver`] constant, and the type that the input is parsed into.
#[macro_export]
macro_rules! program_tests {
    ($solver:ident, $input:ty) => {
        $crate::program_tests!($solver in command_line:
            a_file_or_a_dash_is_answered_on_stdout
            help_and_version_are_printed
            bad_arguments_are_named
            an_unreadable_file_is_named
            a_closed_pipe_ends_it_quietly
            #[cfg(target_os = "linux")] a_full_disk_is_an_error
            #[cfg(target_os = "linux")] endless_input_is_refused
            #[cfg(target_os = "linux")] waiting_on_a_terminal_is_announced
        );
        $crate::program_tests!($solver in input_forms:
            saved_and_typed_forms_give_the_clean_answer
            what_follows_the_data_is_refused_on_its_line
            a_title_or_no_data_is_refused
            any_bytes_get_an_answer_or_a_refusal
        );

        #[test]
        fn no_text_makes_the_parser_panic() {
            $crate::input_forms::no_text_makes_the_parser_panic(&$solver, |text| {
                text.parse::<$input>().err().map(|error| (error.line(), error.to_string()))
            });
        }
    };
    ($solver:ident in $module:ident: $($(#[$condition:meta])? $test:ident)*) => {$(
        #[test]
        $(#[$condition])?
        fn $test() {
            $crate::$module::$test(&$solver);
        }
    )*};
}
