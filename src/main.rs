/// A move makes many small allocations on one thread and frees them on another, which this one does faster.
/// It also keeps within a limit on address space, which the GNU allocator uses up on an arena for each thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    pawnpost::main()
}
