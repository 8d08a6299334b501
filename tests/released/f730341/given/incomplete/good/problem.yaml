name: Good
