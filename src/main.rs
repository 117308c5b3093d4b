fn main() -> std::process::ExitCode {
    ficheall::run()
}
