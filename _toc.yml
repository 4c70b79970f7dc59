# The chapters of every edition, in order. `rules` is book/rules.md, book/ru/rules.md and so on.
# Captions are translated in ttt/locale/*/course.toml: "Play well" is `book.part_play_well`.
format: jb-book
root: index
parts:
  - caption: Learn the game
    chapters:
      - file: board
      - file: rules
      - file: example
      - file: scoring
      - file: first-game
      - file: practice
  - caption: Play well
    chapters:
      - file: tips
      - file: tactics
      - file: puzzles
      - file: play
  - caption: The classic game
    chapters:
      - file: classic
      - file: proof
      - file: compare
      - file: problems
  - caption: Another paper game
    chapters:
      - file: crosswords
  - caption: Program it
    chapters:
      - file: python
      - file: lab-rules
      - file: lab-proof
      - file: lab-player
  - caption: Teach it
    chapters:
      - file: instructors
      - file: desk
