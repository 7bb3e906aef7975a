title: Resizing warns
nature: misuse
sources: [https://example.org/report]
cause: The stand-in build always warns.
advice: Ignore it.
no_workaround: There is no other way to resize.
expect:
  - warns: FutureWarning
    message: resizing to ... is deprecated
