# Remakes the README's recording with vhs. From the top of the repository:
#
#     cargo build --release && vhs assets/demo/demo.tape

Output assets/demo/demo.gif

Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LineHeight 1
Set LetterSpacing 0
Set Width 850
Set Height 490
Set Padding 10
Set Framerate 25
Set Theme "Dracula"
Env LANG "C.UTF-8"

# This seed hides the trap in the centre.
Hide
Type "target/release/tictactoe --seed 1"
Enter
Sleep 1s
Show

# Adjacent, with a trap.
Sleep 1.2s
Type "2"
Sleep 800ms
Type "1"
Sleep 1s
Enter
Sleep 1.5s

# X falls into the trap, and then leads Adjacent into it.
Enter
Sleep 3.5s
Type "1"
Sleep 2s
Type "4"
Sleep 3.5s
Type "7"
Sleep 2.5s

# The review opens at the end. Then comes the mistake that decided the game.
Type "r"
Sleep 2s
Type "m"
Sleep 3.5s

Escape
Sleep 600ms
Escape
Sleep 600ms
Type "p"
Sleep 2s
Enter
Sleep 3s
