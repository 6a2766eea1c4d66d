defaults: [pbsmt, _self_]
max_words: 80
