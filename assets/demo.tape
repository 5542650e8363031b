# Remakes demo.gif. With numguess and vhs installed, run `vhs assets/demo.tape` in the repository.

Output assets/demo.gif
Require numguess

Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 18
Set Width 940
Set Height 572
Set Padding 16
Set Theme "Catppuccin Mocha"
Set Framerate 20
Set CursorBlink false
Set TypingSpeed 160ms

Hide
Type@1ms "NUMGUESS_DATA_DIR=$(mktemp -d) numguess --seed 0"
Enter
Wait+Screen /100 numbers left/
Show

Sleep 1.5s
Type "50" Sleep 500ms Enter Sleep 1.2s
Type "25" Sleep 500ms Enter Sleep 1.2s
Type "80" Sleep 1s Backspace 2
Type "37" Sleep 500ms Enter Sleep 1.2s
Type "31" Sleep 500ms Enter Sleep 1.2s
Type "34" Sleep 500ms Enter Sleep 1.2s
Type "33" Sleep 500ms Enter Sleep 4s
Tab Sleep 4s

# The liar, from the menu.
Escape Sleep 600ms Down 5 Sleep 800ms Enter Sleep 1.5s
Sleep 2s
Type "50" Sleep 400ms Enter Sleep 1.5s
Type "69" Sleep 700ms Enter Sleep 1.5s
Type "53" Sleep 700ms Enter Sleep 1.5s
Type "32" Sleep 700ms Enter Sleep 4s
