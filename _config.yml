# `jupyter-book build .` and `ttt build` both read this. docs/chapters.md explains the build.
title: Ultimate tic-tac-toe  # each edition takes its own from ttt/locale/*/book.toml
author: ""
copyright: ""
only_build_toc_files: true
exclude_patterns: [".*"]

# The extension runs the cells itself, without a kernel, and puts what they show into the text.
execute:
  execute_notebooks: "off"

parse:
  myst_enable_extensions: []

latex:
  use_jupyterbook_latex: false

sphinx:
  local_extensions:
    ttt.site.extension: .
  recursive_update: true
  config:
    extensions:
      - myst_nb
      - jupyter_book
      - sphinx_comments
      - sphinx_external_toc
      - sphinx_book_theme
      - ttt.site.extension
    # Functions that add files to each edition. They get its folder and run in its language.
    ttt_extras: ["ttt.classroom.assign.ready:write"]
    html_copy_source: false
    html_permalinks: false
    html_use_index: false
    myst_all_links_external: true  # the extension has already turned rules.md into rules.html
    smartquotes: false  # as in notebooks and lessons
