/* Hot/cold splitting. Linux reads a program's pages in runs of 64 KiB or more, so code that is seldom
   run takes memory if it lies among code that is. Each line gathers what is first needed together.
   A pattern that no longer matches costs only memory. */
SECTIONS {
  .text.cold : {
    /* A search. */
    *(.text._ZN9tictactoe6solver* .text._ZN9tictactoe6engine*)
    /* Saved games. */
    *(.text._ZN9tictactoe8notation* .text._ZN6chrono* .text._ZN9tictactoe7runtime5saver6Worker*)
    /* The coach, the puzzles and the other tabs. */
    *(.text._ZN9tictactoe5coach* .text._ZN9tictactoe6puzzle* .text._ZN9tictactoe*7puzzles*)
    *(.text.*tabs*games* .text.*kasuari* .text._ZN3lru* .text.*slice4sort*)
    /* A friend. */
    *(.text._ZN9tictactoe3net* .text._ZN4sha2* .text._ZN9tui_input*)
    /* Flags, commands and line mode. */
    *(.text.*clap* .text.*serde* .text._ZN9tictactoe5plain* .text._ZN11encoding_rs*)
    /* A backtrace. */
    *(.text._ZN*gimli* .text._ZN*addr2line* .text.*symbolize* .text.*miniz_oxide* .text.*demangle*)
  }
} INSERT AFTER .text;

SECTIONS {
  .rodata.cold : { *(.rodata._ZN11encoding_rs*) }
} INSERT AFTER .eh_frame;
