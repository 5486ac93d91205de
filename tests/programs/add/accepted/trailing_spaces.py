if __name__ == "__main__":
    print(sum(map(int, input().split())), " \n")
