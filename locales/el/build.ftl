build-flags-in-exam = σε εξέταση κρίνεται το ένα αρχείο όπως είναι. Βγάλε τα --include, --define και --std.
bundle-language = μόνο κώδικας C, C++ και Python ενώνεται με δικά σου αρχεία, ενώ αυτός είναι σε { $language }
bundle-overwrites = αυτό είναι ο κώδικας ή αρχείο που εκείνος χρησιμοποιεί. Δώσε άλλο όνομα στο --output.
bundle-written = Γράφτηκε το { $file }, με { $count ->
        [one] 1 δικό σου αρχείο
       *[other] { $count } δικά σου αρχεία
    }.

about--include = Φάκελος με δικές σου κεφαλίδες ή module της Python
about--define = Όρισε μια μακροεντολή: NAME ή NAME=VALUE
about--std = Το πρότυπο της γλώσσας, π.χ. c++17
about--debug = Μεταγλώττισε με ελέγχους εκτέλεσης, και όρισε το LOCAL
about-bundle = Ένωσε έναν κώδικα και τις κεφαλίδες σου σε ένα αρχείο
about-bundle--output = Γράψε το σε αυτό το αρχείο, και όχι στην τυπική έξοδο
