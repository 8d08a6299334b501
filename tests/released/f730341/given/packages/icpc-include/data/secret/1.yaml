args: ["2"]
