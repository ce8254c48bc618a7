/* Hot/cold splitting, where cold means not needed at launch. Linux reads a program in runs of 64 KiB or
   more, so cold code takes memory if it lies among the rest. Each line gathers what is needed together.
   In a mangled path each name follows its length. A pattern that no longer matches costs only memory. */
SECTIONS {
  .text.cold : {
    /* A search. */
    *(.text.*9tictactoe6solver* .text.*9tictactoe6engine*)
    /* Saved games. */
    *(.text.*9tictactoe8notation* .text.*6chrono* .text.*9tictactoe7runtime5saver6Worker*)
    /* The coach, the puzzles and the other tabs. */
    *(.text.*9tictactoe5coach* .text.*9tictactoe6puzzle* .text.*9tictactoe*7puzzles*)
    *(.text.*tabs*games* .text.*kasuari* .text.*3lru* .text.*slice4sort*)
    /* A friend. */
    *(.text.*9tictactoe3net* .text.*4sha2* .text.*9tui_input*)
    /* Flags, commands and line mode. */
    *(.text.*clap* .text.*serde* .text.*9tictactoe5plain* .text.*11encoding_rs*)
    /* A backtrace. */
    *(.text.*5gimli4read* .text.*9addr2line4* .text.*symbolize* .text.*miniz_oxide* .text.*demangle*)
  }
} INSERT AFTER .text;

/* The tables of encodings that the game never reads. */
SECTIONS {
  .rodata.cold : { *(.rodata.*11encoding_rs*) }
} INSERT AFTER .eh_frame;
