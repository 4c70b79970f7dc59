format: jb-book
root: index
parts:
  - caption: Play well
    chapters:
      - file: python
  - caption: My part
    chapters:
      - file: mine
        sections:
          - file: book/more/plain.md
      - file: saved
