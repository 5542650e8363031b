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
Type@1ms "numguess --seed 0 --no-save"
Enter
Wait+Screen /100 numbers left/
Show

Sleep 1.5s
Type "80" Sleep 300ms Enter Sleep 1.2s
Type "forty" Sleep 300ms Enter Sleep 1.5s
Type "40" Sleep 300ms Enter Sleep 1.2s
Type "20" Sleep 300ms Enter Sleep 1.2s
Type "30" Sleep 300ms Enter Sleep 1.2s
Type "35" Sleep 300ms Enter Sleep 1.2s
Type "33" Sleep 300ms Enter Sleep 4s
Tab Sleep 2s
Tab Sleep 2s
Tab Sleep 6s
