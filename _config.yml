# `jupyter-book build .` and `ttt build` both read this. docs/chapters.md explains the build.
title: Ultimate tic-tac-toe  # each edition takes its own from ttt/locale/*/course.toml
author: ""
copyright: ""
exclude_patterns: [".*", frontend]

parse:
  myst_enable_extensions: [colon_fence, deflist, dollarmath, html_image, substitution]
  myst_dmath_allow_digits: false  # so that "$5 or $10" is no formula
  myst_dmath_double_inline: true

latex:
  use_jupyterbook_latex: false

sphinx:
  extra_extensions: []  # such as sphinx_copybutton
  local_extensions:
    ttt.cli.builder.extension: .
  config:
    # In place of Jupyter Book's own list, most of which adds scripts to every page.
    extensions:
      - jupyter_book
      - myst_parser
      - sphinx_design
      - sphinx_external_toc
      - ttt.cli.builder.extension
    # Your own functions that add files to each edition, each as module:function.
    ttt_extras: []
    html_theme: ttt
    html_theme_options: {}
    html_copy_source: false
    html_math_renderer: mathml
    html_permalinks: false
    html_scaled_image_link: false
    html_use_index: false
    math_numfig: false  # formulas are numbered in each chapter, as in a lesson
    myst_heading_anchors: 3
    myst_update_mathjax: false
    smartquotes: false  # as in notebooks and lessons
