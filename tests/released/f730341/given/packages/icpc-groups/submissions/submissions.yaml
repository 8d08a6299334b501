accepted/two: {entrypoint: start.py}
wrong_answer/wrong.py:
  score: 70
  secret/a: {permitted: [AC]}
  secret/b: {required: [WA]}
