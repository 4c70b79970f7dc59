format: jb-book
root: index
parts:
  - caption: Win more games
    chapters:
      - file: python
  - caption: My part
    chapters:
      - file: mine
        sections:
          - file: book/more/plain.md
      - file: saved
