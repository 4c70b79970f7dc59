# The chapters of every edition, in order. `rules` is book/rules.md, book/ru/rules.md and so on.
# Captions are translated in ttt/locale/*/course.toml: "Teach it" is `book.part_teach_it`.
# The first part is the path that the map leads along. The map offers the other parts as more to
# try, except those that `apart` lists, which stand below it.
format: jb-book
root: index
meta:
  apart: [Program it, Teach it]
parts:
  - caption: Your path
    chapters:
      - file: rules
      - file: example
      - file: first-game
      - file: play
      - file: tips
      - file: middle-game
      - file: classic
      - file: proof
  - caption: Be a referee
    chapters:
      - file: board
      - file: scoring
      - file: practice
  - caption: Win more games
    chapters:
      - file: tactics
      - file: puzzles
  - caption: Think it through
    chapters:
      - file: compare
      - file: house-rules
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
