fn main() -> std::process::ExitCode {
    pawnpost::main()
}
