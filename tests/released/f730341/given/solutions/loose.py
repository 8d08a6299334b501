print("Yes  1.0004")
