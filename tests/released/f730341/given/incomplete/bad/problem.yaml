name: Bad
